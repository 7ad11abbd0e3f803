package hardpoint.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CmaEsSearchTest {
    /** A landscape over points rounded to a grid, which notes each candidate that it scores. */
    private record Landscape(
            int dimensions,
            double grid,
            boolean isRepeatable,
            ToDoubleFunction<List<Double>> height,
            List<List<Double>> scored)
            implements CmaEsSearch.Problem<List<Double>> {
        Landscape(int dimensions, double grid, ToDoubleFunction<List<Double>> height) {
            this(dimensions, grid, true, height, new ArrayList<>());
        }

        @Override
        public double[] start() {
            return DoubleStream.generate(() -> 0.15).limit(dimensions).toArray();
        }

        @Override
        public double[] steps() {
            return start();
        }

        @Override
        public List<Double> candidateAt(double[] point) {
            return Arrays.stream(point)
                    .mapToObj(value -> Math.round(value / grid) * grid)
                    .toList();
        }

        @Override
        public double score(List<Double> candidate) {
            scored.add(candidate);
            return height.applyAsDouble(candidate);
        }
    }

    private static double distance(List<Double> point, double optimum) {
        return Math.sqrt(point.stream()
                .mapToDouble(value -> Math.pow(value - optimum, 2))
                .sum());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 10})
    void getsCloserToAKnownOptimumWithMoreCandidates(int dimensions) {
        List<Double> misses = Stream.of(10, 100, 2000)
                .map(budget -> CmaEsSearch.maximise(
                        new Landscape(dimensions, 1e-12, point -> 50 - distance(point, 0.7)), budget, 1))
                .map(result -> distance(result.best(), 0.7))
                .toList();

        assertThat(misses.get(1)).isLessThan(misses.get(0));
        assertThat(misses.get(2)).isLessThan(misses.get(1)).isLessThan(0.001);
    }

    @Test
    void endsInTheMiddleOfAPlateauOfBestScores() {
        Landscape plateau = new Landscape(1, 1e-12, point -> -Math.max(0.1, distance(point, 0.6)));

        assertThat(distance(CmaEsSearch.maximise(plateau, 2000, 1).best(), 0.6)).isLessThan(0.02);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 20, 21, 500})
    void spendsItsBudgetOnAFlatLandscapeAndCountsWhatItRan(int budget) {
        Landscape flat = new Landscape(2, 1e-9, point -> 0);

        int reported = CmaEsSearch.maximise(flat, budget, 1).candidates();

        assertThat(flat.scored).hasSize(reported).doesNotHaveDuplicates();
        assertThat(reported).isEqualTo(budget);
    }

    @Test
    void leavesALowPeakForANarrowHighOne() {
        Landscape peaks =
                new Landscape(1, 1e-4, point -> Math.max(1 - distance(point, 0.15), 2 - 40 * distance(point, 0.9)));

        assertThat(CmaEsSearch.maximise(peaks, 500, 1).best().get(0)).isCloseTo(0.9, within(0.005));
    }

    @Test
    void triesEveryCombinationOfFlagsOnceAndStops() {
        List<Double> wanted = List.of(1.0, 0.0, 1.0);
        Landscape flags = new Landscape(3, 1, point -> point.equals(wanted) ? 1 : 0);

        assertThat(CmaEsSearch.maximise(flags, 20_000, 1)).isEqualTo(new CmaEsSearch.Result<>(wanted, 8));
    }

    @Test
    void aNoisyScoreIsMeasuredAgain() {
        SplittableRandom noise = new SplittableRandom(1);
        Landscape noisy = new Landscape(
                1, 0.25, false, point -> 0.05 * noise.nextGaussian() - distance(point, 0.5), new ArrayList<>());

        assertThat(CmaEsSearch.maximise(noisy, 100, 1)).isEqualTo(new CmaEsSearch.Result<>(List.of(0.5), 100));
    }
}
