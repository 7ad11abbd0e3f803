package hardpoint.plugins.melee;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.EventLog;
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

/**
 * Minimum risk movement (https://robowiki.net/wiki/Minimum_Risk_Movement). The risk of a place follows Diamond, and
 * adding the danger of enemy waves follows Neuromancer.
 */
@Extension
@Id(
        value = "minimum-risk",
        summary = "Minimum risk movement for melee: drives to where few enemies would target it, on a path "
                + "that avoids their waves.")
public final class MinimumRisk implements Movement {
    public record Settings(
            @Setting(
                    byDefault = "imitate, nearest-danger",
                    meaning = "The danger models, which predict where each enemy aims.")
            Lineup<DangerModel> models,

            @Setting(
                    byDefault = "1",
                    min = 0,
                    max = 10,
                    meaning = "The weight of the damage expected from enemy waves, against the risk of a place.")
            double shots,

            @Setting(byDefault = "25", min = 3, max = 200, meaning = "A wave that is this many turns away counts half.")
            double patience,

            @Setting(
                    byDefault = "0.25",
                    min = 0,
                    max = 2,
                    meaning = "The risk from an enemy that is targeting another robot. One that targets us adds 1.")
            double crossfire,

            @Setting(
                    byDefault = "1",
                    min = 0.05,
                    max = 5,
                    meaning = "How strongly other robots are expected to draw an enemy's fire away from us.")
            double cover,

            @Setting(
                    byDefault = "0.6",
                    min = 0,
                    max = 1,
                    meaning = "At 0, risk falls with the distance to an enemy. At 1, it falls with the square of the "
                            + "distance.")
            double closeness,

            @Setting(
                    byDefault = "0.3",
                    min = 0,
                    max = 3,
                    meaning = "The added risk of driving straight towards or away from an enemy.")
            double inLine,

            @Setting(
                    byDefault = "0.4",
                    min = 0,
                    max = 1,
                    meaning = "The exponent by which an enemy's energy, relative to ours, scales its risk.")
            double respect,

            @Setting(
                    byDefault = "0.15",
                    min = 0,
                    max = 3,
                    meaning = "The added risk of a place where the robot has been in the last 40 turns.")
            double restlessness,

            @Setting(byDefault = "180", min = 60, max = 400, meaning = "The distance to the farthest goal, in pixels.")
            double reach,

            @Setting(
                    byDefault = "24",
                    min = 4,
                    max = 200,
                    tunable = false,
                    meaning = "The number of goals to try on each turn.")
            int goals,

            @Setting(
                    byDefault = "0.5",
                    min = 0,
                    max = 5,
                    meaning = "In a team, the risk of a teammate that is 150 pixels away.")
            double spacing,

            @Setting(
                    byDefault = "0.3",
                    min = 0,
                    max = 3,
                    meaning = "In a team, the risk of being in a teammate's line of fire, or it in ours.")
            double friendlyFire) {}

    private static final double UNIFORM_PRIOR = 0.15;
    private static final double RETENTION = 0.998;
    private static final int HORIZON = 32;
    private static final double WALL_MARGIN = 6;
    /** Keeps the robot from switching between goals that are nearly equal. */
    private static final double CURRENT_GOAL_DISCOUNT = 0.97;

    private static final int[] RECENT_PLACE_AGES = {0, 12, 24, 40};
    private static final double RECENT_PLACE_RADIUS = 50;

    private final Settings settings;
    private final RandomGenerator random;
    private final EnemyWaveTracker tracker;
    private final Map<Shot, MeleeEnemyWave> enemyWaves = new LinkedHashMap<>();
    private @Nullable Point goal;

    @Inject
    public MinimumRisk(Settings settings, RandomGenerator random) {
        this.settings = settings;
        this.random = random;
        tracker = new EnemyWaveTracker(
                new EnemyWaveTracker.DangerSettings(settings.models(), UNIFORM_PRIOR, RETENTION, false), EventLog.OFF);
    }

    @Override
    public void onRoundStart(World world) {
        tracker.startRound();
    }

    @Override
    public void observe(World world) {
        tracker.observe(world);
        enemyWaves.keySet().retainAll(world.incoming());
        goal = world.enemies().isEmpty() ? null : goal;
    }

    @Override
    public Drive drive(World world) {
        RiskFunction riskFunction = new RiskFunction(world, settings);
        TeamRisk team = world.team().size() > 1 ? new TeamRisk(world, settings) : null;
        tracker.update(world);
        for (Shot shot : world.incoming()) {
            enemyWaves.computeIfAbsent(shot, unused -> new MeleeEnemyWave(shot, tracker.of(shot), riskFunction, world));
        }
        Body me = world.me().body();
        List<Snapshot> recentPlaces =
                Arrays.stream(RECENT_PLACE_AGES).mapToObj(world.me()::ago).toList();
        Point best = goal == null ? new Point(me.x(), me.y()) : goal;
        double least = CURRENT_GOAL_DISCOUNT * cost(world, riskFunction, team, recentPlaces, best);
        double phase = random.nextDouble();
        for (int index = 0; index < settings.goals(); index++) {
            Point place = inside(
                    world.arena(),
                    me.project(
                            2 * Math.PI * (index + phase) / settings.goals(),
                            settings.reach() * random.nextDouble(0.15, 1)));
            double cost = cost(world, riskFunction, team, recentPlaces, place);
            best = cost < least ? place : best;
            least = Math.min(least, cost);
        }
        goal = best;
        return towards(world.arena(), me, best);
    }

    private double cost(
            World world, RiskFunction riskFunction, @Nullable TeamRisk team, List<Snapshot> recentPlaces, Point place) {
        List<Body> path = path(world.arena(), world.me().body(), place);
        Body end = path.get(path.size() - 1);
        double recentPlaceRisk = 0;
        for (Snapshot recent : recentPlaces) {
            double nearness = RECENT_PLACE_RADIUS / (RECENT_PLACE_RADIUS + recent.distanceTo(end));
            recentPlaceRisk += nearness * nearness;
        }
        double risk = (riskFunction.risk(path.get(path.size() / 3))
                        + riskFunction.risk(path.get(2 * path.size() / 3))
                        + 2 * riskFunction.risk(end))
                / 4;
        double danger = 0;
        if (team != null) {
            risk += (team.risk(path.get(path.size() / 2)) + team.risk(end)) / 2;
            danger += team.danger(path);
        }
        for (MeleeEnemyWave enemyWave : enemyWaves.values()) {
            danger += enemyWave.danger(path, world.time(), settings.patience());
        }
        return risk * (1 + settings.restlessness() * recentPlaceRisk) + settings.shots() * danger;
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

    /** The robot slows down for a sharp turn, which makes the turn much tighter. */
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
