package hardpoint.plugins.neural;

import hardpoint.api.Span;
import hardpoint.toolkit.LogisticLayer;
import java.util.ArrayDeque;
import java.util.Deque;

/** Gaff's first network. It trains on the latest waves only, in order to follow a surfer. */
final class RecentNetwork {
    private static final int FIRING_WAVES = 5;
    private static final double VIRTUAL_WAVE_BOOST = 4;
    private static final Span EVERYWHERE = new Span(-1, 1);

    LogisticLayer network = TrainingExample.newNetwork();
    private final Deque<TrainingExample> firing = new ArrayDeque<>();
    private final double rate;

    RecentNetwork(double rate) {
        this.rate = rate;
    }

    void learn(TrainingExample example) {
        if (example.real()) {
            if (firing.size() == FIRING_WAVES) {
                firing.removeFirst();
            }
            firing.addLast(example);
        } else {
            network.train(
                    example.inputs(), network.outputs(example.inputs()), example.targets(), VIRTUAL_WAVE_BOOST * rate);
        }
        for (TrainingExample kept : firing) {
            float[] sums = network.sums(kept.inputs());
            if (!kept.covered().contains(best(sums))) {
                network.train(kept.inputs(), LogisticLayer.outputsOf(sums), kept.targets(), rate);
            }
        }
    }

    /** A surfer will keep away from where it was hit, so that wave is trained against, and not kept. */
    void learnFromHit(TrainingExample example, double avoidance) {
        network.adjust(example.inputs(), example.targets(), -avoidance);
    }

    private static double best(float[] sums) {
        int peak = LogisticLayer.peakOf(sums);
        return peak < 0
                ? TrainingExample.best(LogisticLayer.outputsOf(sums), EVERYWHERE)
                : TrainingExample.OUTPUTS.guessFactorOf(peak);
    }
}
