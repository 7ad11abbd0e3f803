package hardpoint.toolkit;

import hardpoint.api.Physics;
import hardpoint.api.Span;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One kNN data point: a wave's features and its outcome. When saved, each number is a byte, and like numbers lie
 * together so that they compress well.
 */
record KnnSample(float[] features, Span outcome) {
    private static final float FEATURE_STEPS = 128;
    private static final double OUTCOME_STEPS = 100;

    static List<KnnSample> evenlySpaced(List<KnnSample> all, int most) {
        int count = Math.min(most, all.size());
        List<KnnSample> picked = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            picked.add(all.get((int) ((long) index * all.size() / count)));
        }
        return picked;
    }

    static void write(List<KnnSample> samples, int features, DataOutput out) throws IOException {
        int count = samples.size();
        byte[] columns = new byte[(features + 2) * count];
        for (int index = 0; index < count; index++) {
            KnnSample sample = samples.get(index);
            columns[index] = toByte(sample.outcome.middle() * OUTCOME_STEPS);
            columns[count + index] = toByte(sample.outcome.width() * OUTCOME_STEPS);
            for (int feature = 0; feature < features; feature++) {
                columns[(feature + 2) * count + index] = toByte((sample.features[feature] - 1) * FEATURE_STEPS);
            }
        }
        out.writeInt(features);
        out.writeInt(count);
        out.write(columns);
    }

    static List<KnnSample> read(DataInput in, int features) throws IOException {
        MemoryChecks.expect(in, features, "features");
        int count = in.readInt();
        byte[] columns = new byte[(features + 2) * count];
        in.readFully(columns);
        List<KnnSample> samples = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            float[] values = new float[features];
            for (int feature = 0; feature < features; feature++) {
                values[feature] = 1 + columns[(feature + 2) * count + index] / FEATURE_STEPS;
            }
            samples.add(new KnnSample(
                    values, Span.around(columns[index] / OUTCOME_STEPS, columns[count + index] / OUTCOME_STEPS / 2)));
        }
        return samples;
    }

    private static byte toByte(double steps) {
        return (byte) Math.round(Physics.clamp(steps, Byte.MIN_VALUE, Byte.MAX_VALUE));
    }
}
