package hardpoint.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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

    @Property(seed = "3", tries = 50)
    void sumsAreThoseOfAddingOneInputAtATime(@ForAll long seed) {
        Random random = new Random(seed);
        LogisticLayer layer = new LogisticLayer(20, 7, 0.5);
        layer.train(draw(random, 20), draw(random, 7), draw(random, 7), 1);
        float[] inputs = new float[20];
        float[] expected = layer.sums(inputs);
        for (int input = 0; input < inputs.length; input++) {
            inputs[input] = random.nextBoolean() ? 0 : random.nextFloat();
            for (int output = 0; output < expected.length; output++) {
                expected[output] += inputs[input] * layer.weightsFrom(input)[output];
            }
        }

        assertThat(layer.sums(inputs)).containsExactly(expected);
    }

    @Test
    void thereIsNoPeakWhereDifferentSumsRoundToOneOutput() {
        assertThat(LogisticLayer.peakOf(new float[] {1, 3, 2})).isEqualTo(1);
        assertThat(LogisticLayer.peakOf(new float[] {3, 1, 3})).isEqualTo(-1);
        assertThat(LogisticLayer.peakOf(new float[] {1, 30, 40})).isEqualTo(-1);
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
