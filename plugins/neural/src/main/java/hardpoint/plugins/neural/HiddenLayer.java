package hardpoint.plugins.neural;

import hardpoint.api.Physics;
import hardpoint.toolkit.LogisticLayer;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.random.RandomGenerator;

/**
 * Rectified linear units between a wave's features and a network's sums. They learn how features act together,
 * such as speed and wall distance. Until they have learned, they add nothing.
 */
record HiddenLayer(LogisticLayer toUnits, LogisticLayer toSums) {
    private static final int UNITS = 32;
    /** Each feature is shared between the two nearest of this many evenly spaced inputs. */
    private static final int INPUTS_PER_FEATURE = 6;

    private static final int FEATURES = NetworkInputs.HIDDEN_FEATURES;

    private static final double FIRST_DEVIATION = 0.2;
    /** As multiples of the network's rate. */
    private static final double TO_UNITS_RATE = 2;

    private static final double TO_SUMS_RATE = 0.2;

    /** What one wave's features come to, which training needs again. */
    record Activations(float[] inputs, float[] units) {}

    static HiddenLayer of(RandomGenerator random) {
        LogisticLayer toUnits = new LogisticLayer(FEATURES * INPUTS_PER_FEATURE, UNITS, 0.5);
        toUnits.randomise(random, FIRST_DEVIATION);
        return new HiddenLayer(toUnits, new LogisticLayer(UNITS, TrainingExample.OUTPUTS.count(), 0.5));
    }

    Activations activate(float[] features) {
        float[] inputs = new float[FEATURES * INPUTS_PER_FEATURE];
        for (int feature = 0; feature < FEATURES; feature++) {
            float place = (float) Physics.clamp(features[feature], 0, 0.9999) * (INPUTS_PER_FEATURE - 1);
            int below = (int) place;
            inputs[feature * INPUTS_PER_FEATURE + below] = below + 1 - place;
            inputs[feature * INPUTS_PER_FEATURE + below + 1] = place - below;
        }
        float[] units = toUnits.sums(inputs);
        for (int unit = 0; unit < UNITS; unit++) {
            units[unit] = Math.max(0, units[unit]);
        }
        return new Activations(inputs, units);
    }

    /** One step of back-propagation, from each output's target less its value. */
    void train(Activations activations, float[] errors, double rate) {
        toUnits.adjust(activations.inputs, toSums.passBack(activations.units, errors), TO_UNITS_RATE * rate);
        toSums.adjust(activations.units, errors, TO_SUMS_RATE * rate);
    }

    void save(DataOutput out) throws IOException {
        toUnits.save(out);
        toSums.save(out);
    }

    HiddenLayer read(DataInput in) throws IOException {
        return new HiddenLayer(toUnits.read(in), toSums.read(in));
    }
}
