package hardpoint.lab.stats;

import static hardpoint.lab.stats.Scores.NOT_COUNTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hardpoint.lab.Json;
import hardpoint.lab.stats.Judgement.Basis;
import hardpoint.lab.stats.Judgement.Verdict;
import hardpoint.lab.stats.VerdictSimulation.Scenario;
import hardpoint.lab.stats.VerdictSimulation.Trial;
import java.io.IOException;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GainTestTest {
    /** One opponent, and each robot's score in each of its battles. */
    private record Line(String name, double weight, double seconds, IntToDoubleFunction a, IntToDoubleFunction b) {
        Line(String name, double weight, double a, double b) {
            this(name, weight, 1, battle -> a, battle -> b);
        }
    }

    private static GainTest run(boolean strict, int maxBattles, Line... lines) {
        GainTest test = new GainTest(
                Stream.of(lines)
                        .map(line -> new GainTest.Opponent(line.name, line.weight, 35))
                        .toList(),
                Bounds.PERCENT,
                1,
                strict);
        while (test.started() < maxBattles && test.judgement().verdict() == Verdict.UNDECIDED) {
            GainTest.Pick pick = test.next().orElseThrow();
            Line line = lines[pick.opponent()];
            test.add(pick, (pick.side() == 0 ? line.a : line.b).applyAsDouble(pick.number()), line.seconds);
        }
        return test;
    }

    private static Judgement judge(Line... lines) {
        return run(false, 2000, lines).judgement();
    }

    private static IntToDoubleFunction around(double mean, double spread) {
        return battle -> mean + (battle % 2 == 0 ? spread : -spread);
    }

    @ParameterizedTest
    @CsvSource({"champion,1,0,0,0", "champion,24,0,0,1", "raiko,6,0,0,0", "champion,6,0.05,60,0", "raiko,24,0,0,5"})
    void atMostFivePercentOfClaimsAreWrong(String run, int opponents, double chance, double points, double difference)
            throws IOException {
        List<Trial> trials = new VerdictSimulation(run, run, 1)
                .run(new Scenario(opponents, chance, points, difference, 2, false), 40);

        assertThat(VerdictSimulation.percent(trials, trial -> trial.wrongInterval() || trial.wrongRarity()))
                .isLessThanOrEqualTo(5);
    }

    @Test
    void onePointAtTheTopTakesUnder250Battles() throws IOException {
        List<Trial> trials =
                new VerdictSimulation("champion", "champion", 1).run(new Scenario(24, 0, 0, 1, 1, false), 20);

        assertThat(trials).allMatch(trial -> trial.judgement().confirmsGain());
        assertThat(VerdictSimulation.median(trials, Trial::battles)).isLessThan(250);
    }

    @Test
    void twoSteadyRobotsThatClearlyDifferAreToldApartAndWhatCouldBeMissedIsSaid() {
        Line[] samples = IntStream.range(0, 10)
                .mapToObj(index -> new Line("sample " + index, 1, 1, around(99.7, 0.3), around(99, 0.7)))
                .toArray(Line[]::new);

        Judgement judgement = run(false, 80, samples).judgement();

        assertThat(judgement.inWords())
                .matches(
                        "In ordinary battles A is better than B by 0\\.\\d+ \\+/- 0\\.\\d+\\. Neither collapsed in \\d+ battles;"
                                + " a collapse rarer than 1 in \\d+ could have been missed\\.");
    }

    @Test
    void battlesGoWhereTheyCutTheErrorMostForTheirTime() {
        GainTest test = run(
                false,
                200,
                new Line("beaten", 1, 100, 100),
                new Line("slow", 1, 100, around(70, 5), around(70, 5)),
                new Line("quick", 1, 1, around(70, 5), around(70, 5)));

        assertThat(test.started(2, 0)).isGreaterThan(4 * test.started(0, 0)).isGreaterThan(4 * test.started(1, 0));
    }

    @Test
    void whatCouldBeMissedGoesByTheOpponentThatWasPlayedLeast() {
        GainTest test = run(
                false,
                200,
                new Line("slow", 1, 1000, around(70, 5), around(70, 5)),
                new Line("quick", 1, 1, around(70, 5), around(70, 5)));

        assertThat(test.judgement().collapses().get(0).missedBelow()).isEqualTo(2 * test.started(0, 0) / 3);
    }

    @Test
    void aLeaderWithCollapsesGetsNoQuickVerdictButTheOtherRobotsDoNotHoldItUp() {
        IntToDoubleFunction brittle = battle -> battle % 10 == 3 ? 0 : 96;

        Judgement leader = judge(new Line("x", 1, 1, brittle, battle -> 93));
        Judgement trailer = judge(new Line("x", 1, 1, battle -> 99, brittle));

        assertThat(leader.inWords())
                .startsWith("With collapses included, however rare, A is worse than B")
                .contains("In ordinary battles A - B = 3.00");
        assertThat(trailer.inWords())
                .startsWith("In ordinary battles A is better than B by 3.00")
                .endsWith(
                        "A collapsed in 0 of 17 battles, and B in 2 of 17; a collapse of A rarer than 1 in 5 could have been missed.");
    }

    @Test
    void aStrictTestLeavesRoomForACollapseThatNeverCame() {
        Judgement judgement = run(true, 40, new Line("x", 1, 100, 100)).judgement();

        assertThat(judgement.basis()).isEqualTo(Basis.ALL_BATTLES);
        // 20 battles miss a collapse that comes in 17% of them 2.5% of the time.
        assertThat(judgement.difference().low()).isBetween(-30.0, -17.0);
    }

    @ParameterizedTest
    @CsvSource({"95, 94, BETTER, 3.5", "94, 95, WORSE, 0.29", "51, 50, BETTER, 1", "95, 95, NO_DIFFERENCE, 1"})
    void inAStrictTestTheRobotWhoseRareBattlesCouldUndoALeadPlaysMore(
            double a, double b, Verdict verdict, double ratio) {
        GainTest test = run(true, 2000, new Line("steady", 1, a, b));

        assertThat(test.judgement().verdict()).isEqualTo(verdict);
        assertThat((double) test.started(0, 0) / test.started(0, 1)).isCloseTo(ratio, withinPercentage(20));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void opponentsCountByTheirWeights(boolean strict) {
        Judgement judgement = run(strict, 2000, new Line("heavy", 0.9, 60, 50), new Line("light", 0.1, 20, 70))
                .judgement();

        assertThat(judgement.verdict()).isEqualTo(Verdict.BETTER);
        assertThat(judgement.difference().mean()).isCloseTo(4, within(1e-9));
    }

    @Test
    void aScorePastTheBoundsWidensThem() {
        assertThat(run(true, 2000, new Line("x", 1, 130, 260))
                        .judgement()
                        .difference()
                        .low())
                .isBetween(-260.0, -130.0);
    }

    @Test
    void inAStrictTestBattlesThatDidNotCountCannotMakeARobotLookBetter() {
        Line lostNowAndThen = new Line("x", 1, 1, battle -> battle % 10 == 9 ? NOT_COUNTED : 95, battle -> 90);

        assertThat(run(true, 600, lostNowAndThen).judgement().verdict()).isEqualTo(Verdict.UNDECIDED);
    }

    @Test
    void anOpponentThatFailsAgainstBothIsLeftOutAndAgainstOneEndsTheComparison() {
        Line working = new Line("working", 1, 80, 70);

        assertThat(judge(working, new Line("broken", 1, NOT_COUNTED, NOT_COUNTED))
                        .inWords())
                .contains("A is better", "leaves out broken");
        assertThat(judge(working, new Line("broken", 1, NOT_COUNTED, 100)).inWords())
                .isEqualTo("No verdict. Battles counted for only one of A and B against broken.");
    }

    @Test
    void shortBattlesThatAgreeAtFirstArePlayedUntilTheirSpreadShows() {
        GainTest test = new GainTest(
                List.of(new GainTest.Opponent("coin", 1, 1), new GainTest.Opponent("steady", 1, 1)),
                Bounds.PERCENT,
                1,
                false);
        for (int battle = 0; battle < 40 && test.judgement().verdict() == Verdict.UNDECIDED; battle++) {
            GainTest.Pick pick = test.next().orElseThrow();
            test.add(pick, pick.opponent() == 0 ? 0 : 50 + 20 * pick.side() + pick.number() % 5, 1);
        }

        assertThat(List.of(test.started(0, 0), test.started(0, 1))).containsOnly(8);
    }

    @Test
    void battlesAreJudgedInTheOrderInWhichTheyBegan() {
        GainTest test = new GainTest(List.of(new GainTest.Opponent("x", 1, 35)), Bounds.PERCENT, 1, false);
        GainTest.Pick slow = test.start(0, 0);
        test.add(test.start(0, 0), 90, 1);
        test.add(test.start(0, 1), 50, 1);

        assertThat(test.judgement().difference()).isNull();
        test.add(slow, 70, 1);
        assertThat(test.judgement().difference().mean()).isEqualTo(30);
    }

    @Test
    void tooFewRecordingsOrRecordingsThatMerelyAgreeConfirmNothing() {
        assertThat(Stream.of(List.of(9.0), List.of(9.0, 9.1), List.of(1.0, 1.0, 1.0), List.of(9.0, 9.1, 8.0))
                        .map(gains -> Judgement.ofPairs(gains, Bounds.NONE).confirmsGain()))
                .containsExactly(false, false, false, true);
    }

    @Test
    void aResultStoredByTheFirstReleaseOpens() throws IOException {
        assertThat(Json.read(
                                "{\"verdict\":\"WORSE\",\"difference\":{\"mean\":-9.0,\"margin\":2.0},\"margin\":1.0}",
                                Judgement.class)
                        .inWords())
                .isEqualTo("With collapses included, however rare, A is worse than B by 9.00 +/- 2.00.");
    }
}
