package hardpoint.plugins.neural;

import hardpoint.toolkit.LogisticLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Gaff's second network. It trains on a random sample of past waves, in order to learn a random mover. */
final class BufferedNetwork {
    private static final int CAPACITY = 200;
    private static final int SAMPLES_PER_WAVE = 5;

    LogisticLayer network = TrainingExample.newNetwork();
    private final List<TrainingExample> buffer = new ArrayList<>();
    private final RandomGenerator random;
    private final double rate;

    BufferedNetwork(double rate, RandomGenerator random) {
        this.rate = rate;
        this.random = random;
    }

    void learn(TrainingExample example) {
        if (buffer.size() < CAPACITY) {
            buffer.add(example);
        } else {
            buffer.set(random.nextInt(CAPACITY), example);
        }
        for (int step = 0; step < SAMPLES_PER_WAVE; step++) {
            TrainingExample chosen = step == 0 && example.real() ? example : buffer.get(random.nextInt(buffer.size()));
            network.train(chosen.inputs(), network.outputs(chosen.inputs()), chosen.targets(), rate);
        }
    }
}
