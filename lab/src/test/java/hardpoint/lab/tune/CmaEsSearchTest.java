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
    /** A landscape over points that are rounded to a grid. */
    private static CmaEsSearch.Problem<List<Double>> landscape(
            int dimensions, double grid, boolean repeatable, ToDoubleFunction<List<Double>> height) {
        double[] start = DoubleStream.generate(() -> 0.15).limit(dimensions).toArray();
        return new CmaEsSearch.Problem<>(
                start,
                start,
                point -> Arrays.stream(point)
                        .mapToObj(value -> Math.round(value / grid) * grid)
                        .toList(),
                points -> points.stream().map(height::applyAsDouble).toList(),
                repeatable);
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
                        landscape(dimensions, 1e-12, true, point -> 50 - distance(point, 0.7)), budget, 1))
                .map(result -> distance(result.best(), 0.7))
                .toList();

        assertThat(misses.get(1)).isLessThan(misses.get(0));
        assertThat(misses.get(2)).isLessThan(misses.get(1)).isLessThan(0.001);
    }

    @Test
    void endsInTheMiddleOfAPlateauOfBestScores() {
        CmaEsSearch.Problem<List<Double>> plateau =
                landscape(1, 1e-12, true, point -> -Math.max(0.1, distance(point, 0.6)));

        assertThat(distance(CmaEsSearch.maximise(plateau, 2000, 1).best(), 0.6)).isLessThan(0.02);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 20, 21, 500})
    void spendsItsBudgetOnAFlatLandscapeAndCountsWhatItRan(int budget) {
        List<List<Double>> scored = new ArrayList<>();
        CmaEsSearch.Problem<List<Double>> flat = landscape(2, 1e-9, true, point -> {
            scored.add(point);
            return 0;
        });

        int reported = CmaEsSearch.maximise(flat, budget, 1).candidates();

        assertThat(scored).hasSize(reported).doesNotHaveDuplicates();
        assertThat(reported).isEqualTo(budget);
    }

    @Test
    void leavesALowPeakForANarrowHighOne() {
        CmaEsSearch.Problem<List<Double>> peaks =
                landscape(1, 1e-4, true, point -> Math.max(1 - distance(point, 0.15), 2 - 40 * distance(point, 0.9)));

        assertThat(CmaEsSearch.maximise(peaks, 500, 1).best().get(0)).isCloseTo(0.9, within(0.005));
    }

    @Test
    void triesEveryCombinationOfFlagsOnceAndStops() {
        List<Double> wanted = List.of(1.0, 0.0, 1.0);
        CmaEsSearch.Problem<List<Double>> flags = landscape(3, 1, true, point -> point.equals(wanted) ? 1 : 0);

        assertThat(CmaEsSearch.maximise(flags, 20_000, 1)).isEqualTo(new CmaEsSearch.Result<>(wanted, 8));
    }

    @Test
    void asksForAWholeGenerationAtOnce() {
        List<Integer> sizes = new ArrayList<>();
        double[] start = {0.2, 0.2, 0.2};
        CmaEsSearch.maximise(
                new CmaEsSearch.Problem<double[]>(
                        start,
                        start,
                        point -> point,
                        points -> {
                            sizes.add(points.size());
                            return points.stream().map(point -> point[0]).toList();
                        },
                        false),
                20,
                1);

        assertThat(sizes).containsExactly(8, 7, 5);
    }

    @Test
    void aNoisyScoreIsMeasuredAgain() {
        SplittableRandom noise = new SplittableRandom(1);
        CmaEsSearch.Problem<List<Double>> noisy =
                landscape(1, 0.25, false, point -> 0.05 * noise.nextGaussian() - distance(point, 0.5));

        assertThat(CmaEsSearch.maximise(noisy, 100, 1)).isEqualTo(new CmaEsSearch.Result<>(List.of(0.5), 100));
    }
}
