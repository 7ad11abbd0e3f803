package hardpoint.plugins.melee;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Id;
import hardpoint.api.Lineup;
import hardpoint.api.Movement;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Setting;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.waves.EnemyWaveTracker;
import hardpoint.toolkit.Orbit;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Risk by place follows Diamond, and adding the danger of detected shots follows Neuromancer. */
@Extension
@Id(
        value = "minimum-risk",
        summary = "Drives to where few enemies would pick it as their target, by a way that their bullets miss.")
public final class MinimumRisk implements Movement {
    public record Settings(
            @Setting(byDefault = "imitate, nearest-danger", meaning = "The guesses at how each enemy aims.")
            Lineup<DangerModel> models,

            @Setting(byDefault = "1", min = 0, max = 10, meaning = "How much it minds the shots that it has detected.")
            double shots,

            @Setting(byDefault = "25", min = 3, max = 200, meaning = "A shot this many turns away counts half.")
            double patience,

            @Setting(
                    byDefault = "0.25",
                    min = 0,
                    max = 2,
                    meaning = "The risk from an enemy that is busy with another.")
            double crossfire,

            @Setting(
                    byDefault = "1",
                    min = 0.05,
                    max = 5,
                    meaning = "How far it counts on others to draw an enemy's fire.")
            double cover,

            @Setting(byDefault = "0.6", min = 0, max = 1, meaning = "0 for risk by distance, 1 for risk by its square.")
            double closeness,

            @Setting(byDefault = "0.3", min = 0, max = 3, meaning = "The added risk of driving along a line of fire.")
            double inLine,

            @Setting(byDefault = "0.4", min = 0, max = 1, meaning = "How much an enemy's energy adds to its risk.")
            double respect,

            @Setting(
                    byDefault = "0.15",
                    min = 0,
                    max = 3,
                    meaning = "The added risk of a place where it has just been.")
            double restlessness,

            @Setting(byDefault = "180", min = 60, max = 400, meaning = "The farthest that it plans to drive.")
            double reach,

            @Setting(
                    byDefault = "24",
                    min = 4,
                    max = 200,
                    tunable = false,
                    meaning = "Goals that it tries on each turn.")
            int goals) {}

    private static final double DOUBT = 0.15;
    private static final double RETENTION = 0.998;
    private static final int HORIZON = 32;
    private static final double WALL_MARGIN = 6;
    /** Keeps it from dithering between goals that are as good as equal. */
    private static final double LOYALTY = 0.97;

    private static final int[] HAUNT_AGES = {0, 12, 24, 40};
    private static final double HAUNT_RADIUS = 50;

    private final Settings settings;
    private final RandomGenerator random;
    private final EnemyWaveTracker sky;
    private final Map<Shot, MeleeEnemyWave> volleys = new LinkedHashMap<>();
    private @Nullable Point goal;

    @Inject
    public MinimumRisk(Settings settings, RandomGenerator random) {
        this.settings = settings;
        this.random = random;
        sky = new EnemyWaveTracker(new EnemyWaveTracker.DangerSettings(settings.models(), DOUBT, RETENTION, false));
    }

    @Override
    public void observe(World world) {
        sky.observe(world);
        volleys.keySet().retainAll(world.incoming());
        goal = world.enemies().isEmpty() ? null : goal;
    }

    @Override
    public Drive drive(World world) {
        RiskFunction crowd = new RiskFunction(world, settings);
        sky.update(world);
        for (Shot shot : world.incoming()) {
            volleys.computeIfAbsent(shot, unused -> new MeleeEnemyWave(shot, sky.of(shot), crowd, world));
        }
        Body me = world.me().body();
        List<Snapshot> haunts =
                Arrays.stream(HAUNT_AGES).mapToObj(world.me()::ago).toList();
        Point best = goal == null ? new Point(me.x(), me.y()) : goal;
        double least = LOYALTY * cost(world, crowd, haunts, best);
        double phase = random.nextDouble();
        for (int index = 0; index < settings.goals(); index++) {
            Point place = inside(
                    world.arena(),
                    me.project(
                            2 * Math.PI * (index + phase) / settings.goals(),
                            settings.reach() * random.nextDouble(0.15, 1)));
            double cost = cost(world, crowd, haunts, place);
            best = cost < least ? place : best;
            least = Math.min(least, cost);
        }
        goal = best;
        return towards(world.arena(), me, best);
    }

    private double cost(World world, RiskFunction crowd, List<Snapshot> haunts, Point place) {
        List<Body> path = path(world.arena(), world.me().body(), place);
        Body end = path.get(path.size() - 1);
        double haunted = 0;
        for (Snapshot haunt : haunts) {
            double nearness = HAUNT_RADIUS / (HAUNT_RADIUS + haunt.distanceTo(end));
            haunted += nearness * nearness;
        }
        double risk = (crowd.risk(path.get(path.size() / 3))
                        + crowd.risk(path.get(2 * path.size() / 3))
                        + 2 * crowd.risk(end))
                / 4;
        double danger = 0;
        for (MeleeEnemyWave volley : volleys.values()) {
            danger += volley.danger(path, world.time(), settings.patience());
        }
        return risk * (1 + settings.restlessness() * haunted) + settings.shots() * danger;
    }

    private static List<Body> path(Arena arena, Body start, Point place) {
        List<Body> path = new ArrayList<>(HORIZON);
        Body body = start;
        do {
            body = body.next(towards(arena, body, place), arena);
            path.add(body);
        } while (path.size() < HORIZON && (body.velocity() != 0 || body.distanceTo(place) > 1));
        return path;
    }

    /** It slows for a sharp turn, which is then much tighter. */
    private static Drive towards(Arena arena, Body body, Point place) {
        double distance = body.distanceTo(place);
        if (distance < 1) {
            return Drive.STILL;
        }
        Drive drive = Orbit.drive(arena, body, body.bearingTo(place), distance);
        return new Drive(drive.turn(), drive.distance(), Physics.MAX_SPEED * Math.min(1, 1.7 - Math.abs(drive.turn())));
    }

    private static Point inside(Arena arena, Point place) {
        double edge = Physics.HALF_WIDTH + WALL_MARGIN;
        return new Point(
                Physics.clamp(place.x(), edge, arena.width() - edge),
                Physics.clamp(place.y(), edge, arena.height() - edge));
    }
}
