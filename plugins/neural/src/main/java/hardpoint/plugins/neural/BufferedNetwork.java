package hardpoint.plugins.neural;

import hardpoint.toolkit.LogisticLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Gaff's second network. It trains on a random sample of past waves, in order to learn a random mover. Gaff keeps 200
 * waves, which are a few seconds of movement. This one keeps most of a battle, slows its learning as the waves add up,
 * and has a hidden layer too.
 */
final class BufferedNetwork {
    private static final int CAPACITY = 20_000;
    private static final int SAMPLES_PER_WAVE = 3;
    /** After about this many waves, the rate falls with the square root of their number. */
    private static final double FULL_RATE_WAVES = 1000;

    LogisticLayer network = TrainingExample.newNetwork();
    HiddenLayer hidden;
    private final List<TrainingExample> buffer = new ArrayList<>();
    private final RandomGenerator random;
    private final double firstRate;
    private int waves;

    BufferedNetwork(double firstRate, RandomGenerator random) {
        this.firstRate = firstRate;
        this.random = random;
        hidden = HiddenLayer.of(random);
    }

    float[] outputs(float[] inputs, float[] features) {
        return outputs(inputs, hidden.activate(features));
    }

    private float[] outputs(float[] inputs, HiddenLayer.Activations activations) {
        float[] sums = network.sums(inputs);
        float[] hiddenSums = hidden.toSums().sums(activations.units());
        for (int output = 0; output < sums.length; output++) {
            sums[output] += hiddenSums[output];
        }
        return LogisticLayer.outputsOf(sums);
    }

    void learn(TrainingExample example) {
        if (buffer.size() < CAPACITY) {
            buffer.add(example);
        } else {
            buffer.set(random.nextInt(CAPACITY), example);
        }
        double rate = firstRate / Math.sqrt(1 + ++waves / FULL_RATE_WAVES);
        for (int step = 0; step < SAMPLES_PER_WAVE; step++) {
            TrainingExample chosen = step == 0 && example.real() ? example : buffer.get(random.nextInt(buffer.size()));
            HiddenLayer.Activations activations = hidden.activate(chosen.features());
            float[] errors = LogisticLayer.errors(outputs(chosen.inputs(), activations), chosen.targets());
            network.adjust(chosen.inputs(), errors, rate);
            hidden.train(activations, errors, rate);
        }
    }
}
