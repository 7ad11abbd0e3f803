package hardpoint.plugins.dodging;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Movement;
import hardpoint.api.Point;
import hardpoint.api.Setting;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import hardpoint.toolkit.Orbit;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** DodgeBot, from IBM's "Secrets from the Robocode masters: Dodge bullets". */
@Extension
@Id(
        value = "energy-dodge",
        summary = "Stands nearly perpendicular to the enemy, and hops aside when an energy drop shows a " + "shot.")
public final class EnergyDodge implements Movement {
    public record Settings(
            @Setting(
                    byDefault = "30",
                    min = 0,
                    max = 60,
                    meaning = "The degrees by which a hop is angled towards the enemy.")
            double incline,

            @Setting(
                    byDefault = "400",
                    min = 0,
                    max = 1000,
                    meaning = "Within this distance, in pixels, a hop is angled away from the enemy instead.")
            double closest,

            @Setting(byDefault = "60", min = 30, max = 250, meaning = "The length of a hop, in pixels.")
            double hop,

            @Setting(
                    byDefault = "true",
                    meaning = "Whether to hop when the bullet is about to arrive, rather than when it is fired.")
            boolean waitForBullet,

            @Setting(
                    byDefault = "true",
                    meaning = "Whether to vary each hop, and avoid hops that a head-on or linear shot would hit.")
            boolean varyHop) {}

    /** Enough to get a robot's width clear from rest. */
    private static final int WARNING_TURNS = 13;

    private static final int DRAWS = 16;

    /** A straight run that ends at rest. */
    private record Hop(int direction, double angle, Point end) {
        Drive drive(Arena arena, Body body) {
            double left = (end.x() - body.x()) * Math.sin(angle) + (end.y() - body.y()) * Math.cos(angle);
            return Orbit.drive(arena, body, angle, Math.max(0, left));
        }
    }

    private final Settings settings;
    private final RandomGenerator random;
    private final List<Shot> undodged = new ArrayList<>();
    private @Nullable Hop hop;
    private int direction = 1;

    @Inject
    public EnergyDodge(Settings settings, RandomGenerator random) {
        this.settings = settings;
        this.random = random;
    }

    @Override
    public void observe(World world) {
        undodged.addAll(world.detected());
        undodged.retainAll(world.incoming());
        hop = world.target().isPresent() ? hop : null;
    }

    @Override
    public Drive drive(World world) {
        Enemy enemy = world.target().orElse(null);
        if (enemy == null) {
            return Drive.STILL;
        }
        if (undodged.removeIf(shot ->
                !settings.waitForBullet() || shot.wave().turnsToReach(world.me(), world.time()) <= WARNING_TURNS)) {
            hop = choose(world, enemy.last());
            direction = hop.direction;
        }
        Body me = world.me().body();
        Drive hopping = hop == null ? Drive.STILL : hop.drive(world.arena(), me);
        if (Math.abs(hopping.distance()) > 0.01 || me.velocity() != 0) {
            return hopping;
        }
        hop = null;
        return Drive.along(me, plan(world, enemy.last(), -direction, settings.hop()).angle, 0);
    }

    private Hop choose(World world, Snapshot enemy) {
        if (!settings.varyHop()) {
            return plan(world, enemy, -direction, settings.hop());
        }
        PredictedBullets lines = new PredictedBullets(world);
        Hop best = null;
        int fewest = Integer.MAX_VALUE;
        for (int draw = 0; best == null || (draw < DRAWS && fewest > 0); draw++) {
            int way = draw % 2 == 0 ? -direction : direction;
            Hop drawn = plan(world, enemy, way, settings.hop() * random.nextDouble(0.5, 2));
            int hits = lines.hits((body, time) -> drawn.drive(world.arena(), body), world.time() + 2 * WARNING_TURNS);
            if (best == null || hits < fewest) {
                best = drawn;
                fewest = hits;
            }
        }
        return best;
    }

    private Hop plan(World world, Snapshot enemy, int way, double length) {
        Snapshot me = world.me();
        double retreatAngle =
                Math.toRadians(me.distanceTo(enemy) < settings.closest() ? settings.incline() : -settings.incline());
        double angle = Orbit.angle(world.arena(), me, enemy, way, retreatAngle);
        return new Hop(way, angle, me.project(angle, length));
    }
}
