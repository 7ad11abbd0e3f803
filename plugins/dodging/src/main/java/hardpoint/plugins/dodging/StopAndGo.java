package hardpoint.plugins.dodging;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Movement;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Setting;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import hardpoint.toolkit.Orbit;
import jakarta.inject.Inject;
import org.pf4j.Extension;

/** https://robowiki.net/wiki/Stop_And_Go */
@Extension
@Id(
        value = "stop-and-go",
        summary = "Stop and go: moves when the enemy fires, and is at rest again when the enemy next aims.")
public final class StopAndGo implements Movement {
    public record Settings(
            @Setting(
                    byDefault = "450",
                    min = 100,
                    max = 1000,
                    meaning = "The preferred distance from the enemy, in pixels.")
            double distance,

            @Setting(
                    byDefault = "180",
                    min = 0,
                    max = 500,
                    meaning = "Within this distance, in pixels, the robot drives without stopping.")
            double fleeDistance) {}

    private static final double MAX_RETREAT_ANGLE = 0.7;
    /** Radians by which a wall may push it towards the enemy before turning back is the better way. */
    private static final double TOLERATED_DIVE = 0.6;

    private static final int PREDICTION_TURNS = 60;

    private final Settings settings;
    private int direction = 1;
    private int restTime;

    @Inject
    public StopAndGo(Settings settings) {
        this.settings = settings;
    }

    @Override
    public Drive drive(World world) {
        Enemy enemy = world.target().orElse(null);
        if (enemy == null) {
            restTime = 0;
            return Drive.STILL;
        }
        Snapshot scan = enemy.last();
        boolean fleeing = world.me().distanceTo(scan) < settings.fleeDistance();
        // Before the enemy can fire, moving is free.
        boolean opening = world.time() < world.arena().turnsToCool(Physics.STARTING_HEAT);
        if (fleeing || opening) {
            direction = dive(world, scan, direction) > dive(world, scan, -direction) + TOLERATED_DIVE
                    ? -direction
                    : direction;
            restTime = fleeing ? world.time() + PREDICTION_TURNS : enemy.coolTime() - 1;
        } else if (!world.detected().isEmpty()) {
            planNextMove(world, enemy);
        } else if (world.incoming().isEmpty()) {
            // After fleeing, the robot stops as soon as no bullet is in the air.
            restTime = Math.min(restTime, enemy.coolTime() - 1);
        }
        return step(world.arena(), world.me().body(), scan, direction, restTime - world.time());
    }

    /**
     * Keeps its direction if it can. Reversing, or pausing first, runs into the bullets behind it unless the timing is
     * right.
     */
    private void planNextMove(World world, Enemy enemy) {
        Snapshot scan = enemy.last();
        PredictedBullets lines = new PredictedBullets(world);
        // The enemy aims on the turn before its gun is cool.
        int rest = enemy.coolTime() - 1;
        int period = Math.max(1, rest + 2 - world.time());
        double least = Double.POSITIVE_INFINITY;
        int onward = direction;
        for (int way : new int[] {onward, -onward}) {
            for (int firstRest : new int[] {rest, world.time()}) {
                int hits = lines.hits(
                        (body, time) -> step(
                                world.arena(),
                                body,
                                scan,
                                way,
                                time <= rest + 1 ? firstRest - time : Math.floorMod(rest + 1 - time, period) - 1),
                        world.time() + PREDICTION_TURNS);
                double cost =
                        2 * hits + Math.max(TOLERATED_DIVE, dive(world, scan, way)) + (firstRest == rest ? 0 : 0.1);
                if (cost < least) {
                    least = cost;
                    direction = way;
                    restTime = firstRest;
                }
            }
        }
    }

    /** Full speed, but never so fast that it cannot stop in the turns left. */
    private Drive step(Arena arena, Body body, Snapshot scan, int way, int turnsLeft) {
        Drive drive = Orbit.drive(arena, body, angle(arena, body, scan, way), Double.POSITIVE_INFINITY);
        return new Drive(drive.turn(), drive.distance(), Physics.clamp(2.0 * (turnsLeft - 1), 0, Physics.MAX_SPEED));
    }

    private double angle(Arena arena, Position from, Snapshot scan, int way) {
        double retreatAngle =
                Physics.clamp(1 - from.distanceTo(scan) / settings.distance(), -MAX_RETREAT_ANGLE, MAX_RETREAT_ANGLE);
        return Orbit.angle(arena, from, scan, way, retreatAngle);
    }

    /** How far the walls turn this way of orbiting towards the enemy. */
    private double dive(World world, Snapshot scan, int way) {
        double angle = angle(world.arena(), world.me(), scan, way);
        return Math.abs(Angles.relative(angle - scan.bearingTo(world.me()))) - Math.PI / 2;
    }
}
