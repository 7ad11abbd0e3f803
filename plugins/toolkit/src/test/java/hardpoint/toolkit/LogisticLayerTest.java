package hardpoint.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LogisticLayerTest {
    private static final float NUDGE = 0.01f;

    @Property(seed = "2", tries = 50)
    void trainingStepsDownTheNumericalGradient(@ForAll long seed) {
        Random random = new Random(seed);
        LogisticLayer layer = new LogisticLayer(5, 4, 0.3);
        float[] inputs = draw(random, 5);
        float[] targets = draw(random, 4);
        layer.train(draw(random, 5), draw(random, 4), draw(random, 4), 1);
        float[][] expected = new float[5][4];
        for (int input = 0; input < 5; input++) {
            float[] weights = layer.weightsFrom(input);
            for (int output = 0; output < 4; output++) {
                float weight = weights[output];
                weights[output] = weight + NUDGE;
                double above = loss(layer.outputs(inputs), targets);
                weights[output] = weight - NUDGE;
                double below = loss(layer.outputs(inputs), targets);
                weights[output] = weight;
                expected[input][output] = (float) (weight - 0.5 * (above - below) / (2 * NUDGE));
            }
        }

        layer.train(inputs, layer.outputs(inputs), targets, 0.5);

        for (int input = 0; input < 5; input++) {
            assertThat(layer.weightsFrom(input)).containsExactly(expected[input], within(1e-4f));
        }
    }

    private static double loss(float[] outputs, float[] targets) {
        return IntStream.range(0, outputs.length)
                .mapToDouble(index -> -targets[index] * Math.log(outputs[index])
                        - (1 - targets[index]) * Math.log(1.0 - outputs[index]))
                .sum();
    }

    private static float[] draw(Random random, int length) {
        float[] values = new float[length];
        for (int index = 0; index < length; index++) {
            values[index] = random.nextFloat();
        }
        return values;
    }
}
