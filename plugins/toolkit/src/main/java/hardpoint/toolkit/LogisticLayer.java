package hardpoint.toolkit;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.random.RandomGenerator;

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
        return outputsOf(sums(inputs));
    }

    /** The weighted sums. An output never falls as its sum rises. */
    public float[] sums(float[] inputs) {
        float[] sums = bias.clone();
        int[] active = new int[inputs.length];
        int count = 0;
        for (int input = 0; input < inputs.length; input++) {
            active[count] = input;
            count += inputs[input] == 0 ? 0 : 1;
        }
        int done = 0;
        for (; done + 4 <= count; done += 4) {
            addFourRows(sums, inputs, active, done);
        }
        for (; done < count; done++) {
            addScaled(sums, weights[active[done]], inputs[active[done]]);
        }
        return sums;
    }

    public static float[] outputsOf(float[] sums) {
        float[] outputs = new float[sums.length];
        for (int output = 0; output < outputs.length; output++) {
            outputs[output] = logistic(sums[output]);
        }
        return outputs;
    }

    /** Which output is above all others, without working them all out; -1 if the highest are equal. */
    public static int peakOf(float[] sums) {
        int peak = 0;
        float runnerUp = Float.NEGATIVE_INFINITY;
        for (int output = 1; output < sums.length; output++) {
            runnerUp = Math.max(runnerUp, Math.min(sums[output], sums[peak]));
            peak = sums[output] > sums[peak] ? output : peak;
        }
        return logistic(sums[peak]) > logistic(runnerUp) ? peak : -1;
    }

    private static float logistic(float sum) {
        return (float) (1 / (1 + Math.exp(-sum)));
    }

    /** The same sums as row by row, in a quarter of the passes. */
    private void addFourRows(float[] sums, float[] inputs, int[] rows, int from) {
        float[] first = weights[rows[from]];
        float[] second = weights[rows[from + 1]];
        float[] third = weights[rows[from + 2]];
        float[] fourth = weights[rows[from + 3]];
        float firstInput = inputs[rows[from]];
        float secondInput = inputs[rows[from + 1]];
        float thirdInput = inputs[rows[from + 2]];
        float fourthInput = inputs[rows[from + 3]];
        for (int index = 0; index < sums.length; index++) {
            sums[index] = sums[index]
                    + firstInput * first[index]
                    + secondInput * second[index]
                    + thirdInput * third[index]
                    + fourthInput * fourth[index];
        }
    }

    /** One step down the gradient of the cross-entropy between the targets and {@code outputs(inputs)}. */
    public void train(float[] inputs, float[] outputs, float[] targets, double rate) {
        adjust(inputs, errors(outputs, targets), rate);
    }

    /** Each target less its output. */
    public static float[] errors(float[] outputs, float[] targets) {
        float[] errors = targets.clone();
        addScaled(errors, outputs, -1);
        return errors;
    }

    /** Moves each of the sums of these inputs in the direction of its error. */
    public void adjust(float[] inputs, float[] errors, double rate) {
        addScaled(bias, errors, (float) rate);
        for (int input = 0; input < inputs.length; input++) {
            addScaled(weights[input], errors, (float) rate * inputs[input]);
        }
    }

    /** Back-propagation: the errors of the rectified linear units that gave these inputs. */
    public float[] passBack(float[] inputs, float[] errors) {
        float[] passed = new float[inputs.length];
        for (int input = 0; input < inputs.length; input++) {
            if (inputs[input] > 0) {
                float[] row = weights[input];
                float sum = 0;
                for (int output = 0; output < row.length; output++) {
                    sum += row[output] * errors[output];
                }
                passed[input] = sum;
            }
        }
        return passed;
    }

    /** Draws each weight from a normal distribution, as a hidden layer needs if its units are to differ. */
    public void randomise(RandomGenerator random, double deviation) {
        for (float[] row : weights) {
            for (int output = 0; output < row.length; output++) {
                row[output] = (float) random.nextGaussian(0, deviation);
            }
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
