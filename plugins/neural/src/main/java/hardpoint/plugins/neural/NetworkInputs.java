package hardpoint.plugins.neural;

import hardpoint.api.Angles;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.toolkit.RadialBasis;
import hardpoint.toolkit.Walls;
import java.util.List;

/** Gaff's ten inputs, as 84 radial basis features. */
final class NetworkInputs {
    static final int COUNT = 84;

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

    /** Where the target stands on the wave that is reaching it now, signed by its present direction. */
    private static double currentGuessFactor(Wave wave) {
        int turns = (int) wave.flightTime();
        Snapshot origin = wave.shooter().ago(turns);
        double offset =
                origin.bearingTo(wave.target()) - origin.bearingTo(wave.target().ago(turns));
        return wave.direction() * Angles.relative(offset) / wave.maxEscapeAngle();
    }
}
