package hardpoint.lab.tune;

import hardpoint.lab.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.MersenneTwister;

/** CMA-ES over the unit cube. */
public final class CmaEsSearch {
    private static final double FIRST_STEP = 0.15;

    private record Trial(double[] point, double score) {}

    private CmaEsSearch() {}

    /** The centre of the best tenth of the candidates. The single best owes too much to luck. */
    public static double[] maximise(ToDoubleFunction<double[]> score, double[] start, int candidates, long seed) {
        int dimensions = start.length;
        List<Trial> trials = new ArrayList<>();
        try (Progress progress = new Progress("candidates", candidates)) {
            new CMAESOptimizer(candidates, Double.NEGATIVE_INFINITY, true, 0, 0, new MersenneTwister(seed), false, null)
                    .optimize(
                            new MaxEval(candidates),
                            GoalType.MAXIMIZE,
                            new ObjectiveFunction(point -> {
                                trials.add(new Trial(point.clone(), score.applyAsDouble(point)));
                                progress.step();
                                return trials.get(trials.size() - 1).score;
                            }),
                            new InitialGuess(start),
                            new SimpleBounds(filled(dimensions, 0), filled(dimensions, 1)),
                            new CMAESOptimizer.Sigma(filled(dimensions, FIRST_STEP)),
                            new CMAESOptimizer.PopulationSize(4 + (int) (3 * Math.log(dimensions))));
        }
        List<Trial> best = trials.stream()
                .sorted(Comparator.comparingDouble(trial -> -trial.score))
                .limit(Math.max(1, trials.size() / 10))
                .toList();
        return IntStream.range(0, dimensions)
                .mapToDouble(axis -> best.stream()
                        .mapToDouble(trial -> trial.point[axis])
                        .average()
                        .orElseThrow())
                .toArray();
    }

    private static double[] filled(int dimensions, double value) {
        return DoubleStream.generate(() -> value).limit(dimensions).toArray();
    }
}
