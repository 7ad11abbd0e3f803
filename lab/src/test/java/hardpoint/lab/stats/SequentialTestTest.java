package hardpoint.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequentialTestTest {
    private static final int TRIALS = 1000;

    /** Opponents differ widely in spread and cost, and scores are skewed, as shares near 100 are. */
    private static final class Simulation implements SequentialTest.ScoreSource {
        final List<SequentialTest.Scores> scores = new ArrayList<>();
        final Random random;
        final double advantage;

        Simulation(int opponents, double advantage, Random random) {
            this.random = random;
            this.advantage = advantage;
            for (int opponent = 0; opponent < opponents; opponent++) {
                scores.add(new SequentialTest.Scores(new ArrayList<>(), new ArrayList<>(), 1 + opponent % 3));
            }
        }

        @Override
        public List<SequentialTest.Scores> play(List<Integer> battles) {
            for (int opponent = 0; opponent < battles.size(); opponent++) {
                double spread = opponent % 4 == 0 ? 6 : 0.7;
                while (scores.get(opponent).a().size() < battles.get(opponent)) {
                    scores.get(opponent).a().add(90 + advantage - spread * random.nextExponential());
                    scores.get(opponent).b().add(90 - spread * random.nextExponential());
                }
            }
            return scores;
        }

        SequentialTest.Result run(double margin) {
            return new SequentialTest(Collections.nCopies(scores.size(), 1.0), margin, 2000).run(this);
        }
    }

    private static Map<SequentialTest.Verdict, Long> verdicts(int opponents, double advantage, double margin) {
        Random random = new Random(opponents);
        return Stream.generate(() ->
                        new Simulation(opponents, advantage, random).run(margin).verdict())
                .limit(TRIALS)
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
    }

    /** A margin of 0.01 is never reached, so those runs take every look. */
    @ParameterizedTest
    @CsvSource({"1,1", "1,0.01", "4,1", "4,0.01", "24,1", "24,0.01"})
    void equalRobotsAreCalledDifferentAtMostFivePercentOfTheTime(int opponents, double margin) {
        Map<SequentialTest.Verdict, Long> verdicts = verdicts(opponents, 0, margin);
        System.out.println("equal robots, " + opponents + " opponents, margin " + margin + ": " + verdicts);
        long wrong = verdicts.getOrDefault(SequentialTest.Verdict.BETTER, 0L)
                + verdicts.getOrDefault(SequentialTest.Verdict.WORSE, 0L);
        assertThat(wrong).isLessThanOrEqualTo(TRIALS / 20);
    }

    @Test
    void aDifferenceOfTheMarginIsFound() {
        assertThat(verdicts(24, 1, 1).get(SequentialTest.Verdict.BETTER)).isGreaterThan(TRIALS * 95L / 100);
        assertThat(verdicts(24, -1, 1).get(SequentialTest.Verdict.WORSE)).isGreaterThan(TRIALS * 95L / 100);
    }

    @Test
    void battlesGoWhereScoresVaryMost() {
        Simulation simulation = new Simulation(24, 0, new Random(1));
        simulation.run(0.01);
        assertThat(simulation.scores.get(0).a().size())
                .isGreaterThan(3 * simulation.scores.get(3).a().size());
    }

    @Test
    void intervalsMatchTheTablesOfStudentsT() {
        assertThat(Estimate.of(1, 2, 3, 4, 5).margin(0.05)).isCloseTo(2.776 * Math.sqrt(0.5), within(1e-3));
        assertThat(Estimate.of(1, 3).minus(Estimate.of(5, 7)).margin(0.05))
                .isCloseTo(4.303 * Math.sqrt(2), within(1e-3));
        assertThat(Estimate.of(7).interval().margin()).isNull();
    }
}
