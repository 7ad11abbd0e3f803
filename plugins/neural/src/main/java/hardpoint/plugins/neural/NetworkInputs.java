package hardpoint.plugins.neural;

import hardpoint.api.Angles;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.toolkit.Feature;
import hardpoint.toolkit.RadialBasis;
import hardpoint.toolkit.Walls;
import java.util.Arrays;
import java.util.List;

/** Gaff's ten inputs, as 84 radial basis features. */
final class NetworkInputs {
    static final int COUNT = 84;

    /** Leaves out the last {@link Feature}, the wave's age. */
    private static final int COMMON_FEATURES = Feature.values().length - 1;

    static final int HIDDEN_FEATURES = COMMON_FEATURES + 4;
    /** Pixels beyond which a wall is taken to make no difference. */
    private static final double FAR = 400;

    private static final List<RadialBasis> BASES = List.of(
            new RadialBasis(0, 105, 11),
            new RadialBasis(0, 8, 11),
            new RadialBasis(-2, 2, 11),
            new RadialBasis(-8, 8, 9),
            new RadialBasis(0, 65, 6),
            new RadialBasis(0, 1, 7),
            new RadialBasis(0, 1, 7),
            new RadialBasis(0, 1.5, 7),
            new RadialBasis(0, 1, 4),
            new RadialBasis(-1, 1, 11));

    private NetworkInputs() {}

    static float[] of(Wave wave, double width) {
        Snapshot target = wave.target();
        Snapshot before = target.ago(1);
        double flightTime = Math.max(1, wave.flightTime());
        double[] values = {
            flightTime,
            wave.lateralSpeed(),
            wave.lateralSpeed() - Math.abs(before.velocity() * Math.sin(before.heading() - wave.bearing())),
            wave.approachVelocity(),
            target.distanceTo(target.ago(10)),
            target.turnsSinceSpeedChange() / flightTime,
            target.turnsSinceReversal() / flightTime,
            Walls.orbitRoom(wave, 1),
            Walls.orbitRoom(wave, -1),
            currentGuessFactor(wave)
        };
        float[] features = new float[COUNT];
        int offset = 0;
        for (int input = 0; input < values.length; input++) {
            offset = BASES.get(input).encode(values[input], width, features, offset);
        }
        return features;
    }

    /** The hidden layer's inputs, from 0 to 1: the common features, the room to the walls in a line, and energy. */
    static float[] hiddenFeatures(Wave wave) {
        Snapshot target = wave.target();
        double travel = target.heading() + (target.direction() < 0 ? Math.PI : 0);
        float[] features = Arrays.copyOf(Feature.all(wave), HIDDEN_FEATURES);
        features[COMMON_FEATURES] = (float) Math.sqrt(Math.max(0, wave.arena().room(target, travel)) / FAR);
        features[COMMON_FEATURES + 1] =
                (float) Math.sqrt(Math.max(0, wave.arena().room(target, travel + Math.PI)) / FAR);
        features[COMMON_FEATURES + 2] = (float) (2 * wave.arena().clearance(target) / FAR);
        features[COMMON_FEATURES + 3] = (float) (target.energy() / Physics.STARTING_ENERGY);
        return features;
    }

    /** Where the target stands on the wave that is reaching it now, signed by its present direction. */
    private static double currentGuessFactor(Wave wave) {
        int turns = (int) wave.flightTime();
        Snapshot origin = wave.shooter().ago(turns);
        double offset =
                origin.bearingTo(wave.target()) - origin.bearingTo(wave.target().ago(turns));
        return wave.direction() * Angles.relative(offset) / wave.maxEscapeAngle();
    }
}
