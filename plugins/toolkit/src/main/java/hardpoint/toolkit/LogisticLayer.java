package hardpoint.toolkit;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/** A network with no hidden layer: each output is the logistic function of a weighted sum of the inputs. */
public final class LogisticLayer {
    // One row for each input, so that inputs of 0 cost nothing and the loops vectorise.
    private final float[][] weights;
    private final float[] bias;

    /** Starts with every output at the given value. */
    public LogisticLayer(int inputs, int outputs, double initialOutput) {
        weights = new float[inputs][outputs];
        bias = new float[outputs];
        Arrays.fill(bias, (float) Math.log(initialOutput / (1 - initialOutput)));
    }

    public float[] outputs(float[] inputs) {
        float[] outputs = bias.clone();
        for (int input = 0; input < inputs.length; input++) {
            addScaled(outputs, weights[input], inputs[input]);
        }
        for (int output = 0; output < outputs.length; output++) {
            outputs[output] = (float) (1 / (1 + Math.exp(-outputs[output])));
        }
        return outputs;
    }

    /** One step down the gradient of the cross-entropy between the targets and {@code outputs(inputs)}. */
    public void train(float[] inputs, float[] outputs, float[] targets, double rate) {
        float[] errors = targets.clone();
        addScaled(errors, outputs, -1);
        addScaled(bias, errors, (float) rate);
        for (int input = 0; input < inputs.length; input++) {
            addScaled(weights[input], errors, (float) rate * inputs[input]);
        }
    }

    float[] weightsFrom(int input) {
        return weights[input];
    }

    private static void addScaled(float[] sums, float[] terms, float factor) {
        if (factor != 0) {
            for (int index = 0; index < sums.length; index++) {
                sums[index] += factor * terms[index];
            }
        }
    }

    /** A byte for each weight, scaled by the largest of its row. */
    public void save(DataOutput out) throws IOException {
        out.writeInt(weights.length);
        out.writeInt(bias.length);
        for (float[] row : rows()) {
            float largest = Float.MIN_NORMAL;
            for (float weight : row) {
                largest = Math.max(largest, Math.abs(weight));
            }
            out.writeFloat(largest);
            for (float weight : row) {
                out.writeByte(Math.round(weight / largest * Byte.MAX_VALUE));
            }
        }
    }

    /** A layer of this one's shape, from what {@link #save} wrote. */
    public LogisticLayer read(DataInput in) throws IOException {
        MemoryChecks.expect(in, weights.length, "inputs");
        MemoryChecks.expect(in, bias.length, "outputs");
        LogisticLayer saved = new LogisticLayer(weights.length, bias.length, 0.5);
        byte[] steps = new byte[bias.length];
        for (float[] row : saved.rows()) {
            float largest = in.readFloat();
            in.readFully(steps);
            for (int output = 0; output < row.length; output++) {
                row[output] = largest * steps[output] / Byte.MAX_VALUE;
            }
        }
        return saved;
    }

    private float[][] rows() {
        float[][] rows = Arrays.copyOf(weights, weights.length + 1);
        rows[weights.length] = bias;
        return rows;
    }
}
