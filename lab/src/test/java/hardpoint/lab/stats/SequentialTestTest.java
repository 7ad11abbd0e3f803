package hardpoint.lab.stats;

import static hardpoint.lab.stats.Scores.NOT_COUNTED;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hardpoint.lab.Json;
import hardpoint.lab.stats.SequentialTest.Opponent;
import hardpoint.lab.stats.SequentialTest.Result;
import hardpoint.lab.stats.SequentialTest.Verdict;
import hardpoint.lab.stats.SimulatedRobots.Collapse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequentialTestTest {
    private static final int TRIALS = 100;

    /** One opponent, and each robot's score in each season. */
    private record Line(Opponent opponent, IntToDoubleFunction a, IntToDoubleFunction b) {
        Line(String name, double weight, double a, double b) {
            this(new Opponent(name, weight), season -> a, season -> b);
        }

        Scores play(int seasonsOfA, int seasonsOfB) {
            return new Scores(
                    IntStream.range(0, seasonsOfA).mapToDouble(a).boxed().toList(),
                    IntStream.range(0, seasonsOfB).mapToDouble(b).boxed().toList());
        }
    }

    private static Result run(int maxBattles, Line... lines) {
        return new SequentialTest(Stream.of(lines).map(Line::opponent).toList(), Bounds.PERCENT, 1, maxBattles)
                .run(battles -> Optional.of(IntStream.range(0, lines.length)
                        .mapToObj(index -> lines[index].play(
                                battles.a().get(index), battles.b().get(index)))
                        .toList()));
    }

    private static VerdictSimulation.Tally simulate(int opponents, Collapse collapse, double difference)
            throws IOException {
        return new VerdictSimulation(SimulatedRobots.realShares("champion-practice"), TRIALS, 1)
                .compare(opponents, collapse, difference, VerdictSimulation::verdict);
    }

    /** At a difference of 0, A looks better until it collapses. At -1, with 2% of 50 points, it looks equal. */
    @ParameterizedTest
    @CsvSource({"1,0,0,0", "24,0,0,1", "1,0.02,100,0", "1,0.1,100,0", "10,0.05,60,0", "1,0.02,50,-1", "24,0.02,50,-1"})
    void atMostFivePercentOfVerdictsAreWrong(int opponents, double chance, double points, double difference)
            throws IOException {
        assertThat(simulate(opponents, new Collapse(chance, points), difference).wrong())
                .isLessThanOrEqualTo(TRIALS / 20);
    }

    @ParameterizedTest
    @CsvSource({
        "1,60,BETTER,24",
        "24,-60,WORSE,48",
        "10,20,BETTER,80",
        "24,-5,WORSE,240",
        "24,2,BETTER,600",
        "24,0,NO_DIFFERENCE,1300"
    })
    void theClearerTheDifferenceTheSoonerItIsDecided(int opponents, double difference, Verdict verdict, int battles)
            throws IOException {
        VerdictSimulation.Tally tally = simulate(opponents, Collapse.NONE, difference);

        assertThat(tally.count(verdict)).isGreaterThanOrEqualTo(TRIALS * 95 / 100);
        assertThat(tally.median(verdict)).isLessThanOrEqualTo(battles);
    }

    @Test
    void scoresThatAllAgreeLeaveRoomForACollapse() {
        Result result = run(40, new Line("x", 1, 100, 100));

        assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
        // 20 battles miss a collapse that comes in 17% of them 2.5% of the time.
        assertThat(requireNonNull(result.difference()).low()).isBetween(-30.0, -17.0);
    }

    @Test
    void opponentsCountByTheirWeights() {
        Result result = run(2000, new Line("heavy", 0.9, 60, 50), new Line("light", 0.1, 20, 70));

        assertThat(result.verdict()).isEqualTo(Verdict.BETTER);
        assertThat(requireNonNull(result.difference()).mean()).isCloseTo(4, within(1e-9));
        assertThat(evenLooks(List.of(0.75, 0.25), 16)).containsExactly(List.of(3, 1), List.of(6, 2));
    }

    private static List<List<Integer>> evenLooks(List<Double> weights, int maxBattles) {
        Looks looks = new Looks(weights, maxBattles);
        return Stream.iterate(
                        Optional.of(looks.first()), Optional::isPresent, look -> looks.after(look.orElseThrow(), 1))
                .map(look -> look.orElseThrow().a())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "95, 94, BETTER, 3",
        "94, 95, WORSE, 0.33",
        "6, 5, BETTER, 0.33",
        "51, 50, BETTER, 1",
        "95, 95, NO_DIFFERENCE, 1"
    })
    void theRobotWhoseRareBattlesCouldUndoALeadPlaysMore(double a, double b, Verdict verdict, double ratio) {
        Line line = new Line("steady", 1, a, b);
        List<Look> looks = new ArrayList<>();
        Result result = new SequentialTest(List.of(line.opponent), Bounds.PERCENT, 1, 2000).run(look -> {
            looks.add(look);
            return Optional.of(List.of(line.play(look.a().get(0), look.b().get(0))));
        });

        assertThat(result.verdict()).isEqualTo(verdict);
        Look last = looks.get(looks.size() - 1);
        assertThat((double) last.a().get(0) / last.b().get(0)).isCloseTo(ratio, withinPercentage(15));
    }

    @Test
    void aScorePastTheBoundsWidensThem() {
        Result result = run(2000, new Line("x", 1, 130, 260));

        assertThat(result.verdict()).isEqualTo(Verdict.WORSE);
        assertThat(requireNonNull(result.difference()).low()).isBetween(-260.0, -130.0);
    }

    @Test
    void battlesThatDidNotCountCannotMakeARobotLookBetter() {
        Line lostNowAndThen =
                new Line(new Opponent("x", 1), season -> season % 10 == 9 ? NOT_COUNTED : 95, season -> 90);

        assertThat(run(2000, lostNowAndThen).verdict()).isEqualTo(Verdict.UNDECIDED);
    }

    @Test
    void anOpponentThatFailsAgainstBothIsLeftOutAndAgainstOneEndsTheComparison() {
        Line working = new Line("working", 1, 80, 70);

        Result both = run(2000, working, new Line("broken", 1, NOT_COUNTED, NOT_COUNTED));
        Result one = run(2000, working, new Line("broken", 1, NOT_COUNTED, 100));

        assertThat(both.verdict()).isEqualTo(Verdict.BETTER);
        assertThat(both.leftOut()).containsExactly("broken");
        assertThat(one.verdict()).isEqualTo(Verdict.NO_VERDICT);
        assertThat(one.reason()).endsWith("only one of A and B against broken");
    }

    @Test
    void theLimitOfBattlesIsKept() {
        List<Double> weights = Collections.nCopies(24, 1.0 / 24);

        assertThat(evenLooks(weights, 100)).last().isEqualTo(Collections.nCopies(24, 2));
        assertThatThrownBy(() -> evenLooks(weights, 47)).hasMessageEndingWith("at least 48 battles");
    }

    @Test
    void aResultStoredByTheFirstReleaseOpens() throws IOException {
        assertThat(Json.read(
                        "{\"verdict\":\"WORSE\",\"difference\":{\"mean\":-9.0,\"margin\":2.0},\"margin\":1.0}",
                        Result.class))
                .isEqualTo(new Result(Verdict.WORSE, Interval.between(-11, -9, -7), 1, List.of(), ""));
    }
}
