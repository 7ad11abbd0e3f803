package hardpoint.toolkit;

import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import java.util.List;

/**
 * The features of a wave, for segmentation and kNN. Each is scaled to about 0 to 1, and is the same clockwise and
 * anticlockwise. Memory files depend on the order.
 */
public enum Feature {
    FLIGHT_TIME,
    LATERAL_SPEED,
    /** The target's advancing velocity. */
    APPROACH,
    SPEED,
    ACCELERATION,
    SINCE_REVERSAL,
    SINCE_BRAKING,
    SINCE_SPEED_CHANGE,
    WALL_AHEAD,
    WALL_BEHIND,
    /** The target's lateral displacement over the last 8 turns. */
    DRIFT_8,
    DRIFT_20,
    DRIFT_OVER_FLIGHT,
    /** How much the target's direction of travel points away from the shooter. */
    FACING,
    TURN_RATE,
    POWER,
    /** Where the mirror image of the shooter is, for a target that follows it. */
    MIRROR,
    /** The turns between the wave and the nearest real shot. */
    VIRTUALITY,
    /** Grows through the battle, so that it favours recent waves. */
    AGE;

    private static final List<Feature> ALL = List.of(values());

    /** Every feature of a wave, in the order declared. */
    public static float[] all(Wave wave) {
        float[] values = new float[ALL.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = (float) ALL.get(index).of(wave);
        }
        return values;
    }

    public double of(Wave wave) {
        Snapshot target = wave.target();
        return switch (this) {
            case FLIGHT_TIME -> Math.sqrt(wave.flightTime() / 60);
            case LATERAL_SPEED -> wave.lateralSpeed() / Physics.MAX_SPEED;
            case APPROACH -> 0.5 + wave.approachVelocity() / (2 * Physics.MAX_SPEED);
            case SPEED -> Math.abs(target.velocity()) / Physics.MAX_SPEED;
            case ACCELERATION -> 0.5 + Physics.clamp(target.acceleration(), -1, 1) / 2;
            case SINCE_REVERSAL -> saturate(target.turnsSinceReversal(), wave);
            case SINCE_BRAKING -> saturate(target.turnsSinceBraking(), wave);
            case SINCE_SPEED_CHANGE -> saturate(target.turnsSinceSpeedChange(), wave);
            case WALL_AHEAD -> wall(wave, 1);
            case WALL_BEHIND -> wall(wave, -1);
            case DRIFT_8 -> 0.5 + drift(wave, 8) / 2;
            case DRIFT_20 -> 0.5 + drift(wave, 20) / 2;
            case DRIFT_OVER_FLIGHT -> 0.5 + drift(wave, 1 + (int) wave.flightTime()) / 2;
            case FACING -> 0.5 + target.direction() * Math.cos(target.heading() - wave.bearing()) / 2;
            case TURN_RATE -> 0.5 + Physics.clamp(wave.direction() * target.turnRate() / Physics.maxTurn(4), -1, 1) / 2;
            case MIRROR -> 0.5 + mirror(wave) / 2;
            case POWER -> wave.power() / Physics.MAX_POWER;
            case VIRTUALITY ->
                Math.min(
                                8,
                                Math.min(
                                        wave.trigger().turnsSinceShot(),
                                        wave.trigger().turnsUntilCool()))
                        / 8.0;
            case AGE -> Math.sqrt(wave.trigger().shotsFired() / 1000.0);
        };
    }

    /** How far the target has moved across the line of fire in some turns, from -1 (backwards) to 1. */
    public static double drift(Wave wave, int turns) {
        Snapshot now = wave.target();
        Snapshot then = now.ago(turns);
        double across = (now.x() - then.x()) * (now.y() - wave.origin().y())
                - (now.y() - then.y()) * (now.x() - wave.origin().x());
        return wave.direction() * across / (Math.max(1, wave.distance()) * Physics.MAX_SPEED * turns);
    }

    private static double saturate(int turns, Wave wave) {
        return turns / (turns + wave.flightTime() / 2 + 1);
    }

    private static double wall(Wave wave, int way) {
        return Math.sqrt(Math.min(1, Walls.orbitRoom(wave, way) / (1.5 * wave.maxEscapeAngle())));
    }

    private static double mirror(Wave wave) {
        Point image = wave.arena().mirror(wave.shooter().body().coast(4));
        return Physics.clamp(2 * wave.guessFactorOf(wave.origin().bearingTo(image)), -1, 1);
    }
}
