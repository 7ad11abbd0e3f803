package hardpoint.lab.stats;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Two robots whose scores are drawn from real battles, and then scaled so that their true difference is known. */
final class SimulatedRobots implements SequentialTest.ScoreSource {
    /** In this share of its battles, A loses this many points, or all that it has. */
    record Collapse(double chance, double points) {
        static final Collapse NONE = new Collapse(0, 0);

        double mean(double score) {
            return score - chance * Math.min(points, score);
        }
    }

    final List<Scores> scores = new ArrayList<>();
    private final List<double[]> league;
    private final Collapse collapse;
    private final RandomGenerator random;
    private final double scaleOfA;
    private final double scaleOfB;

    /** @param difference A's true mean less B's, collapses included */
    SimulatedRobots(List<double[]> league, Collapse collapse, double difference, RandomGenerator random) {
        this.league = league;
        this.collapse = collapse;
        this.random = random;
        double meanOfA = mean(league, collapse);
        double meanOfB = mean(league, Collapse.NONE);
        scaleOfA = Math.min(1, (meanOfB + difference) / meanOfA);
        scaleOfB = Math.min(1, (meanOfA - difference) / meanOfB);
        if (scaleOfA < 0 || scaleOfB < 0) {
            throw new IllegalArgumentException("these scores are too low for a difference of " + difference);
        }
        league.forEach(opponent -> scores.add(new Scores(new ArrayList<>(), new ArrayList<>())));
    }

    /** The shares of one robot's real battles, by opponent. */
    static List<double[]> realShares(String run) throws IOException {
        return Resources.readLines(Resources.getResource(SimulatedRobots.class, "shares.tsv"), StandardCharsets.UTF_8)
                .stream()
                .map(Splitter.on('\t')::splitToList)
                .filter(fields -> fields.get(0).equals(run))
                .map(fields ->
                        fields.stream().skip(2).mapToDouble(Double::parseDouble).toArray())
                .toList();
    }

    static double mean(List<double[]> league, Collapse collapse) {
        return league.stream()
                .mapToDouble(shares ->
                        Arrays.stream(shares).map(collapse::mean).average().orElseThrow())
                .average()
                .orElseThrow();
    }

    double scoreOfA(int opponent) {
        double lost = random.nextDouble() < collapse.chance ? collapse.points : 0;
        return scaleOfA * Math.max(0, draw(opponent) - lost);
    }

    double scoreOfB(int opponent) {
        return scaleOfB * draw(opponent);
    }

    private double draw(int opponent) {
        return league.get(opponent)[random.nextInt(league.get(opponent).length)];
    }

    @Override
    public Optional<List<Scores>> play(Look battles) {
        for (int opponent = 0; opponent < scores.size(); opponent++) {
            Scores both = scores.get(opponent);
            while (both.a().size() < battles.a().get(opponent)) {
                both.a().add(scoreOfA(opponent));
            }
            while (both.b().size() < battles.b().get(opponent)) {
                both.b().add(scoreOfB(opponent));
            }
        }
        return Optional.of(scores);
    }

    int battles() {
        return scores.stream()
                .mapToInt(both -> both.a().size() + both.b().size())
                .sum();
    }
}
