package hardpoint.plugins.melee;

import hardpoint.api.Angles;
import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Observer;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Setting;
import hardpoint.api.Team;
import hardpoint.api.Wave;
import hardpoint.api.World;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;

/** After Shadow's melee gun: https://robowiki.net/wiki/Shadow/Melee_Gun */
@Extension
@Singleton
@Id(
        value = "crowd",
        summary = "A melee gun: predicts every enemy by play it forward, and aims where a bullet is "
                + "likeliest to hit any of them.")
public final class MeleeGun implements Gun, Observer {
    public record Settings(
            @Setting(
                    byDefault = "40",
                    min = 1,
                    max = 200,
                    meaning = "The number of similar past moments to play forward, for each enemy.")
            int neighbours,

            @Setting(
                    byDefault = "2, 1, 1.5, 1.5, 2.5, 1, 1.5, 1, 1, 0.7, 1.5, 1, 1, 4",
                    min = 0,
                    max = 100,
                    names = MeleeFeature.class,
                    meaning = "The weight of each feature in the distance between two moments.")
            List<Double> weights) {}

    private static final int BINS = 720;
    private static final double BIN_ANGLE = 2 * Math.PI / BINS;
    /** Enemies this many times as far as the target are not worth the time. */
    private static final double MAX_DISTANCE_RATIO = 2.2;

    private static final double TURNS_PER_SHOT = 15;

    private final Settings settings;
    private final Map<Enemy, PlayItForward> histories = new HashMap<>();
    private List<Enemy> enemies = List.of();
    private Team team = Team.NONE;
    private double gunHeading;

    @Inject
    public MeleeGun(Settings settings) {
        this.settings = settings;
    }

    @Override
    public void observe(World world) {
        enemies = world.enemies();
        team = world.team();
        gunHeading = world.gunHeading();
        for (Enemy enemy : enemies) {
            // A teammate's scan comes a turn late.
            if (enemy.last().time() >= world.time() - (team.size() > 1 ? 1 : 0) && !enemy.sentry()) {
                histories
                        .computeIfAbsent(enemy, unused -> new PlayItForward(settings))
                        .observe(world, enemy);
            }
        }
    }

    @Override
    public double aim(Wave wave) {
        double[] chances = new double[BINS];
        for (Enemy enemy : enemies) {
            PlayItForward history = histories.get(enemy);
            if (history != null && wave.origin().distanceTo(enemy.last()) <= MAX_DISTANCE_RATIO * wave.distance()) {
                history.forecast(wave, (place, chance) -> add(chances, wave.origin(), place, chance));
            }
        }
        double best = wave.bearing();
        double most = 0;
        for (int bin = 0; bin < BINS; bin++) {
            // An angle that the gun cannot reach in time delays the shot.
            double delay = Math.abs(Angles.relative(bin * BIN_ANGLE - gunHeading)) / Physics.GUN_TURN
                    - 1
                    - wave.trigger().turnsUntilCool();
            double score = chances[bin] / (1 + Math.max(0, delay) / TURNS_PER_SHOT);
            if (score > most && !team.isInLineOfFire(wave.origin(), bin * BIN_ANGLE, wave.power())) {
                best = bin * BIN_ANGLE;
                most = score;
            }
        }
        return best;
    }

    /** Adds a kernel a little wider than a robot, since no prediction is exact. */
    private static void add(double[] chances, Position origin, Position place, double chance) {
        double centre = origin.bearingTo(place) / BIN_ANGLE;
        double reach = Math.max(1, Angles.of(1.6 * Physics.HALF_WIDTH, origin.distanceTo(place)) / BIN_ANGLE);
        for (int bin = (int) Math.ceil(centre - reach); bin <= centre + reach; bin++) {
            double offset = (bin - centre) / reach;
            chances[Math.floorMod(bin, BINS)] += chance * (1 - offset * offset);
        }
    }
}
