package hardpoint.lab.stats;

import hardpoint.lab.stats.Judgement.Basis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How often the test's claims are wrong, and how long it takes on two workers, on resampled real battles.
 * {@code benchmarks/verdicts} runs it.
 */
final class VerdictSimulation {
    private static final int WORKERS = 2;
    private static final int MAX_BATTLES = 1000;

    /**
     * @param chance of A's collapse, which costs it so many points
     * @param difference A's true mean less B's, collapses included
     */
    record Scenario(int opponents, double chance, double points, double difference, double margin, boolean strict) {}

    /**
     * @param wrongInterval whether it misses the truth, as it does whenever the verdict is wrong
     * @param wrongRarity whether A collapses more often than was said could have been missed
     */
    record Trial(Judgement judgement, int battles, double minutes, boolean wrongInterval, boolean wrongRarity) {}

    private record UnderWay(GainTest.Pick pick, double end) {}

    private final List<SimulatedRobot.Opponent> ofA;
    private final List<SimulatedRobot.Opponent> ofB;
    private final Random random;

    /** The two may be the same, and must have the same opponents in order. */
    VerdictSimulation(String runOfA, String runOfB, long seed) throws IOException {
        ofA = SimulatedRobot.league(runOfA);
        ofB = SimulatedRobot.league(runOfB);
        random = new Random(seed);
    }

    /** The arguments are A's and B's runs in shares.tsv, the number of trials for each line, and a seed. */
    public static void main(String[] arguments) throws IOException {
        VerdictSimulation simulation = new VerdictSimulation(arguments[0], arguments[1], Long.parseLong(arguments[3]));
        int trials = Integer.parseInt(arguments[2]);
        System.out.println(
                "opponents\tcollapse\tdifference\tmargin\twrong interval%\twrong rarity%\tbattles\tminutes\tverdicts");
        for (int opponents : List.of(1, 6, simulation.ofA.size())) {
            for (double[] line : new double[][] {
                {0, 0, 0, 1},
                {0, 0, 1, 1},
                {0, 0, 5, 1},
                {0, 0, 0, 5},
                {0.02, 60, 0, 1},
                {0.05, 30, -1, 1},
                {0.1, 100, 0, 1}
            }) {
                Scenario scenario = new Scenario(opponents, line[0], line[1], line[2], line[3], false);
                List<Trial> all = simulation.run(scenario, trials);
                System.out.printf(
                        Locale.ROOT,
                        "%d\t%.0f%% of %.0f\t%.0f\t%.0f\t%.1f\t%.1f\t%.0f\t%.1f\t%s%n",
                        opponents,
                        100 * line[0],
                        line[1],
                        line[2],
                        line[3],
                        percent(all, Trial::wrongInterval),
                        percent(all, Trial::wrongRarity),
                        median(all, Trial::battles),
                        median(all, Trial::minutes),
                        all.stream()
                                .collect(Collectors.groupingBy(
                                        trial -> trial.judgement.verdict()
                                                + (trial.judgement.basis() == Basis.ALL_BATTLES ? " (all)" : ""),
                                        TreeMap::new,
                                        Collectors.counting())));
            }
        }
    }

    static double percent(List<Trial> trials, Predicate<Trial> which) {
        return 100.0 * trials.stream().filter(which).count() / trials.size();
    }

    static double median(List<Trial> trials, ToDoubleFunction<Trial> figure) {
        return trials.stream().mapToDouble(figure).sorted().toArray()[trials.size() / 2];
    }

    List<Trial> run(Scenario scenario, int trials) {
        return Stream.generate(() -> trial(scenario)).limit(trials).toList();
    }

    private Trial trial(Scenario scenario) {
        List<Integer> places =
                new ArrayList<>(IntStream.range(0, ofA.size()).boxed().toList());
        Collections.shuffle(places, random);
        List<Integer> league = places.subList(0, scenario.opponents);
        SimulatedRobot plainA =
                new SimulatedRobot(league.stream().map(ofA::get).toList(), scenario.chance, scenario.points, 1);
        SimulatedRobot plainB = new SimulatedRobot(league.stream().map(ofB::get).toList(), 0, 0, 1);
        if (Math.min(plainA.mean(), plainB.mean()) <= Math.abs(scenario.difference)) {
            return trial(scenario);
        }
        List<SimulatedRobot> robots = List.of(
                plainA.scoringAtMost(plainB.mean() + scenario.difference),
                plainB.scoringAtMost(plainA.mean() - scenario.difference));
        GainTest test = new GainTest(
                Collections.nCopies(league.size(), new GainTest.Opponent("", 1, 35)),
                Bounds.PERCENT,
                scenario.margin,
                scenario.strict);
        double seconds = play(test, robots);
        Judgement judgement = test.judgement();
        boolean ordinary = judgement.basis() == Basis.ORDINARY_BATTLES;
        double truth = ordinary ? robots.get(0).ordinaryMean() - robots.get(1).ordinaryMean() : scenario.difference;
        Interval difference = judgement.difference();
        Judgement.Collapses ofLeader = judgement.collapses().get(0);
        return new Trial(
                judgement,
                test.started(),
                seconds / 60,
                truth < difference.low() || truth > difference.high(),
                ordinary && ofLeader.count() == 0 && robots.get(0).collapseRate() * ofLeader.missedBelow() > 1);
    }

    /** Returns the seconds that it took. */
    private double play(GainTest test, List<SimulatedRobot> robots) {
        Queue<UnderWay> underWay = new PriorityQueue<>(Comparator.comparingDouble(UnderWay::end));
        double now = 0;
        while (true) {
            Optional<GainTest.Pick> next =
                    underWay.size() < WORKERS && test.started() < MAX_BATTLES ? test.next() : Optional.empty();
            if (next.isPresent()) {
                underWay.add(new UnderWay(next.get(), now + secondsOf(next.get(), robots)));
            } else if (underWay.isEmpty()) {
                return now;
            } else {
                UnderWay ended = underWay.remove();
                now = ended.end;
                test.add(
                        ended.pick,
                        robots.get(ended.pick.side()).draw(ended.pick.opponent(), random),
                        secondsOf(ended.pick, robots));
            }
        }
    }

    private static double secondsOf(GainTest.Pick pick, List<SimulatedRobot> robots) {
        return robots.get(pick.side()).league().get(pick.opponent()).seconds();
    }
}
