package hardpoint.toolkit;

import hardpoint.api.Physics;
import hardpoint.api.Span;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A situation and its outcome. Stored, each number is a byte, and like numbers lie together to compress well. */
record KnnSample(float[] features, Span outcome) {
    private static final float FEATURE_STEPS = 128;
    private static final double OUTCOME_STEPS = 100;

    /** Evenly spaced. */
    static List<KnnSample> sample(List<KnnSample> all, int most) {
        int count = Math.min(most, all.size());
        List<KnnSample> sample = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            sample.add(all.get((int) ((long) index * all.size() / count)));
        }
        return sample;
    }

    static void write(List<KnnSample> examples, int features, DataOutput out) throws IOException {
        int count = examples.size();
        byte[] columns = new byte[(features + 2) * count];
        for (int index = 0; index < count; index++) {
            KnnSample example = examples.get(index);
            columns[index] = toByte(example.outcome.middle() * OUTCOME_STEPS);
            columns[count + index] = toByte(example.outcome.width() * OUTCOME_STEPS);
            for (int feature = 0; feature < features; feature++) {
                columns[(feature + 2) * count + index] = toByte((example.features[feature] - 1) * FEATURE_STEPS);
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
        List<KnnSample> examples = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            float[] values = new float[features];
            for (int feature = 0; feature < features; feature++) {
                values[feature] = 1 + columns[(feature + 2) * count + index] / FEATURE_STEPS;
            }
            examples.add(new KnnSample(
                    values, Span.around(columns[index] / OUTCOME_STEPS, columns[count + index] / OUTCOME_STEPS / 2)));
        }
        return examples;
    }

    private static byte toByte(double steps) {
        return (byte) Math.round(Physics.clamp(steps, Byte.MIN_VALUE, Byte.MAX_VALUE));
    }
}
