package hardpoint.lab.tune;

import hardpoint.lab.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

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
            Function<List<T>, List<Double>> scores,
            boolean isRepeatable) {}

    /** @param candidates how many were scored: the budget, unless the search ran out of new ones */
    record Result<T>(T best, int candidates) {}

    private record Trial(double[] point, double score, int run) {}

    private final Problem<T> problem;
    private final Progress progress;
    private final Random random;
    private final List<Trial> trials = new ArrayList<>();
    private final Map<T, Double> known = new HashMap<>();
    private int run;

    private CmaEsSearch(Problem<T> problem, Progress progress, long seed) {
        this.problem = problem;
        this.progress = progress;
        random = new Random(seed);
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
        CmaEsRun optimiser = new CmaEsRun(from, problem.steps(), population, random.nextLong());
        List<Double> scores = new ArrayList<>();
        for (int idle = 0; idle < IDLE_GENERATIONS && trials.size() < budget; ) {
            int before = trials.size();
            List<double[]> generation = optimiser.nextGeneration(scores);
            if (generation.isEmpty()) {
                return;
            }
            scores.addAll(score(generation, budget - before));
            idle = trials.size() == before ? idle + 1 : 0;
        }
    }

    /** The scores of the first points, as far as this many new candidates go. */
    private List<Double> score(List<double[]> points, int most) {
        List<T> asked = new ArrayList<>();
        List<T> fresh = new ArrayList<>();
        List<double[]> freshPoints = new ArrayList<>();
        for (int index = 0; index < points.size() && fresh.size() < most; index++) {
            T candidate = problem.candidateAt.apply(points.get(index));
            asked.add(candidate);
            if (!problem.isRepeatable() || !(known.containsKey(candidate) || fresh.contains(candidate))) {
                fresh.add(candidate);
                freshPoints.add(points.get(index));
            }
        }
        List<Double> scores = problem.scores.apply(fresh);
        for (int index = 0; index < fresh.size(); index++) {
            known.put(fresh.get(index), scores.get(index));
            trials.add(new Trial(freshPoints.get(index), scores.get(index), run));
            progress.step();
        }
        return problem.isRepeatable() ? asked.stream().map(known::get).toList() : scores;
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
        return score(List.of(centre), 1).get(0) >= bar ? centre : best.point;
    }

    /** Best first, and earliest first among equals. */
    private List<Trial> ranked() {
        return trials.stream()
                .sorted(Comparator.comparingDouble(trial -> -trial.score))
                .toList();
    }
}
