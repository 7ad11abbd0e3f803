package hardpoint.lab.stats;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A robot whose scores are drawn from real battles, so that the truth about it is known.
 *
 * @param chance that it loses so many points more in a battle, or all that it has
 * @param scale of all its scores
 */
record SimulatedRobot(List<Opponent> league, double chance, double points, double scale) {
    /** @param seconds that a battle took */
    record Opponent(double seconds, double[] shares) {}

    private record Possible(double score, double chance) {}

    /** The real battles of one run of shares.tsv. */
    static List<Opponent> league(String run) throws IOException {
        return Resources.readLines(Resources.getResource(SimulatedRobot.class, "shares.tsv"), StandardCharsets.UTF_8)
                .stream()
                .map(Splitter.on('\t')::splitToList)
                .filter(fields -> fields.get(0).equals(run))
                .map(fields -> new Opponent(
                        Double.parseDouble(fields.get(2)),
                        fields.stream().skip(3).mapToDouble(Double::parseDouble).toArray()))
                .toList();
    }

    /** With a mean, collapses included, of at most this. */
    SimulatedRobot scoringAtMost(double mean) {
        return new SimulatedRobot(league, chance, points, scale * Math.min(1, mean / mean()));
    }

    double draw(int opponent, RandomGenerator random) {
        double[] shares = league.get(opponent).shares;
        return scale * Math.max(0, shares[random.nextInt(shares.length)] - (random.nextDouble() < chance ? points : 0));
    }

    double mean() {
        return overOpponents(SimulatedRobot::meanOf);
    }

    double ordinaryMean() {
        return overOpponents(all -> meanOf(ordinary(all)));
    }

    double collapseRate() {
        return overOpponents(all -> 1 - chanceOf(ordinary(all)));
    }

    private double overOpponents(ToDoubleFunction<List<Possible>> figure) {
        return league.stream()
                .map(opponent -> Arrays.stream(opponent.shares)
                        .boxed()
                        .flatMap(share -> Stream.of(
                                new Possible(scale * share, (1 - chance) / opponent.shares.length),
                                new Possible(scale * Math.max(0, share - points), chance / opponent.shares.length)))
                        .sorted(Comparator.comparingDouble(Possible::score))
                        .toList())
                .collect(Collectors.averagingDouble(figure));
    }

    private static List<Possible> ordinary(List<Possible> sorted) {
        int middle = 0;
        while (chanceOf(sorted.subList(0, middle + 1)) <= 0.5) {
            middle++;
        }
        double least = sorted.get(middle).score - 100 * OrdinaryBattles.COLLAPSE;
        return sorted.stream().filter(each -> each.score >= least).toList();
    }

    private static double meanOf(List<Possible> some) {
        return some.stream().mapToDouble(each -> each.score * each.chance).sum() / chanceOf(some);
    }

    private static double chanceOf(List<Possible> some) {
        return some.stream().mapToDouble(Possible::chance).sum();
    }
}
