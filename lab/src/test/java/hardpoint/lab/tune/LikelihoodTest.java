package hardpoint.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Span;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LikelihoodTest {
    private static final int EXAMPLES = 200;
    private static final double STEP = 1e-3;

    /** With 40 neighbours the slope of the cut-off is smoothed on purpose, so it agrees only on average. */
    @ParameterizedTest
    @ValueSource(ints = {7, 40, EXAMPLES})
    void theGradientMatchesANumericalOne(int neighbours) {
        SplittableRandom random = new SplittableRandom(1);
        KnnTrainingSet set = new KnnTrainingSet();
        Supplier<float[]> situation = () -> new float[] {random.nextFloat(), random.nextFloat(), random.nextFloat()};
        Function<float[], Span> outcome = features -> Span.around(features[0] - 0.5, 0.05);
        Stream.generate(situation).limit(EXAMPLES).forEach(features -> set.remember(features, outcome.apply(features)));
        List<KnnTrainingSet.Question> questions = Stream.generate(situation)
                .limit(1000)
                .map(features -> new KnnTrainingSet.Question(features, EXAMPLES, neighbours, outcome.apply(features)))
                .toList();
        double[] weights = {2, 3, 1.5};

        for (int feature = 0; feature < weights.length; feature++) {
            double[] above = weights.clone();
            double[] below = weights.clone();
            above[feature] += STEP;
            below[feature] -= STEP;
            double analytic = 0;
            double numerical = 0;
            for (KnnTrainingSet.Question question : questions) {
                analytic += Likelihood.of(set, question, weights).gradient()[feature];
                numerical += (Likelihood.of(set, question, above).bits()
                                - Likelihood.of(set, question, below).bits())
                        / (2 * STEP);
            }
            assertThat(analytic).isCloseTo(numerical, within(Math.abs(numerical) * (neighbours == 40 ? 0.1 : 0.01)));
        }
    }
}
