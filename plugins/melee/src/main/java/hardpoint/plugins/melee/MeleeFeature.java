package hardpoint.plugins.melee;

import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import java.util.List;

/**
 * The features by which the melee gun compares two moments of an enemy. They are measured from its direction of travel
 * and its nearest robot, since in a melee it may not be reacting to us.
 */
public enum MeleeFeature {
    SPEED,
    ACCELERATION,
    TURN_RATE,
    SINCE_REVERSAL,
    WALL_AHEAD,
    WALL_BEHIND,
    NEAREST_DISTANCE,
    /** Whether the nearest robot is ahead of it or behind. */
    NEAREST_AHEAD,
    /** Whether the nearest robot is to its right or left. */
    NEAREST_SIDE,
    /** Whether the centre of the field is to its right or left. */
    CENTRE_SIDE,
    /** How far it is from where it was 16 turns ago. */
    DISPLACEMENT_16,
    DISPLACEMENT_40,
    ENEMIES_LEFT,
    ENERGY;

    private static final List<MeleeFeature> ALL = List.of(values());

    /** Every feature of an enemy's latest scan, in the order declared, each multiplied by its weight. */
    static float[] weighted(World world, Enemy enemy, List<Double> weights) {
        Snapshot robot = enemy.last();
        Snapshot nearest = world.me();
        for (Snapshot other : RiskFunction.otherTargets(world, enemy)) {
            if (robot.distanceTo(other) < robot.distanceTo(nearest)) {
                nearest = other;
            }
        }
        float[] features = new float[ALL.size()];
        for (int index = 0; index < features.length; index++) {
            features[index] = (float) (ALL.get(index).of(world, robot, nearest) * weights.get(index));
        }
        return features;
    }

    /** The absolute angle in which a robot last moved. */
    static double travel(Snapshot robot) {
        return robot.direction() < 0 ? robot.heading() + Math.PI : robot.heading();
    }

    private double of(World world, Snapshot robot, Snapshot nearest) {
        double travel = travel(robot);
        return switch (this) {
            case SPEED -> Math.abs(robot.velocity()) / Physics.MAX_SPEED;
            case ACCELERATION -> Physics.clamp(robot.acceleration(), -1, 1) / 2;
            case TURN_RATE -> robot.turnRate() / Physics.maxTurn(0);
            case SINCE_REVERSAL -> saturate(robot.turnsSinceReversal(), 20);
            case WALL_AHEAD -> saturate(world.arena().room(robot, travel), 150);
            case WALL_BEHIND -> saturate(world.arena().room(robot, travel + Math.PI), 150);
            case NEAREST_DISTANCE -> saturate(robot.distanceTo(nearest), 300);
            case NEAREST_AHEAD -> Math.cos(robot.bearingTo(nearest) - travel) / 2;
            case NEAREST_SIDE -> Math.sin(robot.bearingTo(nearest) - travel) / 2;
            case CENTRE_SIDE -> Math.sin(robot.bearingTo(world.arena().centre()) - travel) / 2;
            case DISPLACEMENT_16 -> robot.distanceTo(robot.ago(16)) / (16 * Physics.MAX_SPEED);
            case DISPLACEMENT_40 -> robot.distanceTo(robot.ago(40)) / (40 * Physics.MAX_SPEED);
            case ENEMIES_LEFT -> 1.0 / world.others();
            case ENERGY -> saturate(robot.energy(), 2);
        };
    }

    private static double saturate(double value, double half) {
        return value / (value + half);
    }
}
