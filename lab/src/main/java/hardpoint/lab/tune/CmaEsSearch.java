package hardpoint.lab.tune;

import hardpoint.lab.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.MersenneTwister;

/**
 * CMA-ES over the unit cube. When a run converges or finds the landscape flat, the next starts from a random point with
 * twice the population (Auger and Hansen's IPOP), until the budget is spent.
 */
final class CmaEsSearch<T> {
    /** A run that proposes only known candidates for this many generations has converged. */
    private static final int IDLE_GENERATIONS = 4;
    /** After this many runs in a row with nothing new, there is nothing left to try. */
    private static final int IDLE_RUNS = 20;

    private static final int MAX_POPULATION = 128;
    private static final int BEST_SHARE = 10;

    /**
     * What to search.
     *
     * @param steps the size of the first ones along each axis
     * @param candidateAt gives equal objects for points that round to the same candidate
     * @param isRepeatable whether a candidate always gets the same score, so that running it again would be a waste
     */
    record Problem<T>(
            double[] start,
            double[] steps,
            Function<double[], T> candidateAt,
            ToDoubleFunction<T> score,
            boolean isRepeatable) {}

    /** @param candidates how many were scored: the budget, unless the search ran out of new ones */
    record Result<T>(T best, int candidates) {}

    private record Trial(double[] point, double score, int run) {}

    /** The optimiser has no other way to be stopped in mid-generation. */
    private static final class EndOfRun extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Problem<T> problem;
    private final Progress progress;
    private final MersenneTwister random;
    private final List<Trial> trials = new ArrayList<>();
    private final Map<T, Double> known = new HashMap<>();
    private int run;
    private int repeats;

    private CmaEsSearch(Problem<T> problem, Progress progress, long seed) {
        this.problem = problem;
        this.progress = progress;
        random = new MersenneTwister(seed);
    }

    /** The first candidate is the start. */
    static <T> Result<T> maximise(Problem<T> problem, int budget, long seed) {
        try (Progress progress = new Progress("candidates", budget)) {
            CmaEsSearch<T> search = new CmaEsSearch<>(problem, progress, seed);
            boolean averages = budget > 2 * BEST_SHARE;
            search.explore(averages ? budget - 1 : budget);
            double[] best = averages ? search.centreOrBest() : search.ranked().get(0).point;
            return new Result<>(problem.candidateAt.apply(best), search.trials.size());
        }
    }

    private void explore(int budget) {
        double[] from = problem.start();
        int population = 4 + (int) (3 * Math.log(from.length));
        for (int idleRuns = 0; trials.size() < budget && idleRuns < IDLE_RUNS; run++) {
            int before = trials.size();
            runOnce(from, population, budget);
            idleRuns = trials.size() == before ? idleRuns + 1 : 0;
            from = DoubleStream.generate(random::nextDouble).limit(from.length).toArray();
            population = Math.min(MAX_POPULATION, 2 * population);
        }
    }

    private void runOnce(double[] from, int population, int budget) {
        double[] ones = new double[from.length];
        Arrays.fill(ones, 1);
        repeats = 0;
        try {
            // A stop fitness of 0 means none.
            new CMAESOptimizer(Integer.MAX_VALUE, 0, true, 0, 0, random, false, null)
                    .optimize(
                            MaxEval.unlimited(),
                            GoalType.MAXIMIZE,
                            new ObjectiveFunction(point -> {
                                if (trials.size() == budget || repeats > IDLE_GENERATIONS * population) {
                                    throw new EndOfRun();
                                }
                                return score(point);
                            }),
                            new InitialGuess(from),
                            new SimpleBounds(new double[from.length], ones),
                            new CMAESOptimizer.Sigma(problem.steps()),
                            new CMAESOptimizer.PopulationSize(population));
        } catch (EndOfRun | MathIllegalStateException ended) {
            // The second is a covariance matrix that has collapsed, which a new run mends.
        }
    }

    private double score(double[] point) {
        T candidate = problem.candidateAt.apply(point);
        Double earlier = known.get(candidate);
        if (earlier != null) {
            repeats++;
            return earlier;
        }
        repeats = 0;
        double score = problem.score.applyAsDouble(candidate);
        if (problem.isRepeatable()) {
            known.put(candidate, score);
        }
        trials.add(new Trial(point.clone(), score, run));
        progress.step();
        return score;
    }

    /**
     * The single best owes much to luck, so the centre of the best tenth of its run is tried too, or of all that tie
     * with it if they are more. The centre loses if it scores below all of those, as between two peaks; with noisy
     * scores, if it scores below the run's median.
     */
    private double[] centreOrBest() {
        List<Trial> ranked = ranked();
        Trial best = ranked.get(0);
        List<Trial> sameRun =
                ranked.stream().filter(trial -> trial.run == best.run).toList();
        List<Trial> tied = ranked.stream()
                .filter(trial -> trial.score == best.score && best.score > trials.get(0).score)
                .toList();
        int tenth = Math.max(1, sameRun.size() / BEST_SHARE);
        List<Trial> leaders = tied.size() > tenth ? tied : sameRun.subList(0, tenth);
        double[] centre = IntStream.range(0, best.point.length)
                .mapToDouble(axis -> leaders.stream()
                        .mapToDouble(trial -> trial.point[axis])
                        .average()
                        .orElseThrow())
                .toArray();
        double bar = problem.isRepeatable()
                ? Math.max(trials.get(0).score, leaders.get(leaders.size() - 1).score)
                : sameRun.get(sameRun.size() / 2).score;
        return score(centre) >= bar ? centre : best.point;
    }

    /** Best first, and earliest first among equals. */
    private List<Trial> ranked() {
        return trials.stream()
                .sorted(Comparator.comparingDouble(trial -> -trial.score))
                .toList();
    }
}
