package hardpoint.plugins.neural;

import hardpoint.toolkit.LogisticLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Gaff's second network, which rehearses a random sample of past waves in order to learn a random mover. */
final class BufferedNetwork {
    private static final int CAPACITY = 200;
    private static final int WAVES_A_STEP = 5;

    LogisticLayer network = TrainingExample.newNetwork();
    private final List<TrainingExample> buffer = new ArrayList<>();
    private final RandomGenerator random;
    private final double rate;

    BufferedNetwork(double rate, RandomGenerator random) {
        this.rate = rate;
        this.random = random;
    }

    void learn(TrainingExample lesson) {
        if (buffer.size() < CAPACITY) {
            buffer.add(lesson);
        } else {
            buffer.set(random.nextInt(CAPACITY), lesson);
        }
        for (int step = 0; step < WAVES_A_STEP; step++) {
            TrainingExample chosen = step == 0 && lesson.real() ? lesson : buffer.get(random.nextInt(buffer.size()));
            network.train(chosen.inputs(), network.outputs(chosen.inputs()), chosen.targets(), rate);
        }
    }
}
