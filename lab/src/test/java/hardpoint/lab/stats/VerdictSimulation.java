package hardpoint.lab.stats;

import hardpoint.lab.stats.SequentialTest.Verdict;
import hardpoint.lab.stats.SimulatedRobots.Collapse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.hipparchus.distribution.continuous.BetaDistribution;

/**
 * How often {@code compare} and {@code specialize} are wrong, and how many battles they take, on resampled real
 * battles. {@code benchmarks/verdicts} runs it.
 */
final class VerdictSimulation {
    static final double MARGIN = 1;
    static final int MAX_BATTLES = 2000;
    static final List<Collapse> COLLAPSES = List.of(
            Collapse.NONE,
            new Collapse(0.02, 30),
            new Collapse(0.02, 100),
            new Collapse(0.05, 60),
            new Collapse(0.1, 30),
            new Collapse(0.1, 100));
    /** A user runs {@code specialize} this often, and each run adds this many battles. */
    private static final int RUNS = 10;

    private static final int BATTLES_A_RUN = 30;

    /** The battles that each trial took, by its verdict. */
    record Tally(double difference, Map<Verdict, List<Integer>> battles) {
        int count(Verdict verdict) {
            return battles.getOrDefault(verdict, List.of()).size();
        }

        int wrong() {
            return (difference <= 0 ? count(Verdict.BETTER) : 0)
                    + (difference >= 0 ? count(Verdict.WORSE) : 0)
                    + (Math.abs(difference) >= MARGIN ? count(Verdict.NO_DIFFERENCE) : 0);
        }

        int median(Verdict verdict) {
            return VerdictSimulation.median(battles.getOrDefault(verdict, List.of()));
        }

        @Override
        public String toString() {
            int trials = battles.values().stream().mapToInt(List::size).sum();
            return "wrong " + percent(wrong(), trials) + "\t"
                    + battles.keySet().stream()
                            .map(verdict -> verdict + " " + count(verdict) + " in " + median(verdict))
                            .collect(Collectors.joining(", "));
        }
    }

    private final List<double[]> shares;
    private final int trials;
    private final RandomGenerator random;

    VerdictSimulation(List<double[]> shares, int trials, long seed) {
        this.shares = shares;
        this.trials = trials;
        random = new SplittableRandom(seed);
    }

    /** The arguments are a run of shares.tsv, the number of trials for each line, and a seed. */
    public static void main(String[] arguments) throws IOException {
        VerdictSimulation simulation = new VerdictSimulation(
                SimulatedRobots.realShares(arguments[0]), Integer.parseInt(arguments[1]), Long.parseLong(arguments[2]));
        simulation.printCompare();
        simulation.printSpecialize();
    }

    void printCompare() {
        for (int opponents : List.of(1, 10, 24)) {
            for (Collapse collapse : COLLAPSES) {
                for (int difference :
                        collapse.equals(Collapse.NONE) ? List.of(0, 1, 2, 5, 20, 60) : List.of(-2, -1, 0, 1, 2)) {
                    if (Math.abs(difference) >= SimulatedRobots.mean(shares, collapse)) {
                        continue;
                    }
                    System.out.println("compare\t" + opponents + " opponents\t" + collapse + "\tdifference "
                            + difference + "\t" + compare(opponents, collapse, difference, VerdictSimulation::verdict));
                }
            }
        }
    }

    void printSpecialize() {
        for (Collapse collapse : COLLAPSES) {
            for (boolean newVariants : List.of(false, true)) {
                System.out.println("specialize\t" + collapse + "\tno gain\t"
                        + (newVariants ? "a new variant each run" : "one variant") + "\tconfirmed "
                        + percent(confirm(collapse, 0, newVariants).size(), trials));
            }
        }
        for (int gain : List.of(2, 5, 10, 20)) {
            List<Integer> battles = confirm(Collapse.NONE, gain, false);
            System.out.println("specialize\tgain " + gain + "\tconfirmed " + percent(battles.size(), trials)
                    + (battles.isEmpty() ? "" : " in " + median(battles)));
        }
        for (int gain : List.of(-2, 0, 2, 5)) {
            System.out.println("specialize\tgain " + gain + "\tlikely after one run " + percent(likely(gain), trials));
        }
    }

    private int likely(double gain) {
        int count = 0;
        for (int trial = 0; trial < trials; trial++) {
            SimulatedRobots robots = new SimulatedRobots(league(1, Collapse.NONE, gain), Collapse.NONE, gain, random);
            count += playRun(robots, 1).isLikely() ? 1 : 0;
        }
        return count;
    }

    private static GainConfirmation playRun(SimulatedRobots robots, int attempt) {
        List<Double> variant = robots.scores.get(0).a();
        List<Double> base = robots.scores.get(0).b();
        GainConfirmation test = new GainConfirmation(attempt, variant, base);
        for (int battle = 0; battle < BATTLES_A_RUN; battle++) {
            if (test.isVariantsTurn(variant.size(), base.size())) {
                variant.add(robots.scoreOfA(0));
            } else {
                base.add(robots.scoreOfB(0));
            }
        }
        return test;
    }

    static Verdict verdict(SimulatedRobots robots) {
        return new SequentialTest(
                        Collections.nCopies(robots.scores.size(), new SequentialTest.Opponent("", 1)),
                        Bounds.PERCENT,
                        MARGIN,
                        MAX_BATTLES)
                .run(robots)
                .verdict();
    }

    Tally compare(int opponents, Collapse collapse, double difference, Function<SimulatedRobots, Verdict> test) {
        Map<Verdict, List<Integer>> battles = new EnumMap<>(Verdict.class);
        for (int trial = 0; trial < trials; trial++) {
            SimulatedRobots robots =
                    new SimulatedRobots(league(opponents, collapse, difference), collapse, difference, random);
            battles.computeIfAbsent(test.apply(robots), verdict -> new ArrayList<>())
                    .add(robots.battles());
        }
        return new Tally(difference, battles);
    }

    /** The battles that each confirmed trial took. A is the variant, and B the base. */
    List<Integer> confirm(Collapse collapse, double gain, boolean newVariants) {
        List<Integer> confirmed = new ArrayList<>();
        for (int trial = 0; trial < trials; trial++) {
            SimulatedRobots robots = new SimulatedRobots(league(1, collapse, gain), collapse, gain, random);
            for (int run = 1; run <= RUNS; run++) {
                if (newVariants) {
                    robots.scores.get(0).a().clear();
                }
                if (playRun(robots, newVariants ? run : 1).gain().orElseThrow().liesAboveZero()) {
                    confirmed.add(run * BATTLES_A_RUN);
                    break;
                }
            }
        }
        return confirmed;
    }

    /** Opponents in a row from a random one, against whom the scores are high enough for the difference. */
    List<double[]> league(int opponents, Collapse collapse, double difference) {
        while (true) {
            int first = random.nextInt(shares.size());
            List<double[]> league = new ArrayList<>();
            for (int index = 0; index < opponents; index++) {
                league.add(shares.get((first + index) % shares.size()));
            }
            if (SimulatedRobots.mean(league, collapse) > Math.abs(difference)) {
                return league;
            }
        }
    }

    static int median(List<Integer> battles) {
        return battles.stream().sorted().toList().get(battles.size() / 2);
    }

    /** With its 95% interval, by Clopper and Pearson. */
    static String percent(int count, int trials) {
        double low =
                count == 0 ? 0 : new BetaDistribution(count, trials - count + 1).inverseCumulativeProbability(0.025);
        double high = count == trials
                ? 1
                : new BetaDistribution(count + 1, trials - count).inverseCumulativeProbability(0.975);
        return String.format(Locale.ROOT, "%.1f%% (%.1f to %.1f)", 100.0 * count / trials, 100 * low, 100 * high);
    }
}
