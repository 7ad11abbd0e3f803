package hardpoint.lab.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Matchup;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.robot.TurnTimes;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryTest {
    private static final BattleRequest.Rules RULES = new BattleRequest.Rules(1, 800, 600, false);

    @TempDir
    private Path folder;

    /** A name's text after @ stands for the contents of its JAR. */
    private static Robot robot(String name) {
        return new Robot(name.replaceFirst("@.*", ""), "", Path.of("robot.jar"), name);
    }

    private static League.Line line(String group, String... opponents) {
        return new League.Line(List.of(opponents), group, RULES);
    }

    private static List<BattleOutcome.RobotStats> stats(double... scores) {
        return DoubleStream.of(scores)
                .mapToObj(score -> new BattleOutcome.RobotStats(score, 0, 0, 0, 100, 0, 0, 0, 0, 0))
                .toList();
    }

    private static Battle battle(double... scores) {
        return new Battle(1, 1, stats(scores), null, 1L, List.of(), Map.of());
    }

    /** Takes one battle for each pairing. */
    private Summary summary(List<League.Line> lines, Battle... battles) {
        Schedule schedule = Schedule.of(
                new League("league", Scoring.PERCENT_SCORE, lines), name -> Optional.of(robot(name)), name -> "");
        assertThat(schedule.pairings()).hasSameSizeAs(battles);
        try (Store store = new Store(folder.resolve("results.db"))) {
            List<Run.Row> rows = new ArrayList<>();
            for (Schedule.Pairing pairing : schedule.pairings()) {
                Matchup matchup = Matchup.of(robot("Me"), pairing, "engine", false);
                store.add(matchup.label(), Map.of(0, battles[rows.size()]));
                rows.add(matchup.row(1));
            }
            store.remember(new Run(
                    "league", Scoring.PERCENT_SCORE, List.of(new Run.Side("Me", rows, null, List.of())), null, null));
            Run run = store.latestRuns(1).get(0);
            return Summary.of(run, run.sides().get(0), store);
        }
    }

    @Test
    void aRobotInTwoGroupsCountsEvenlyInEach() {
        Summary summary =
                summary(List.of(line("x", "A"), line("x", "B"), line("y", "A")), battle(80, 20), battle(40, 60));
        assertThat(summary.groups())
                .extracting(
                        Summary.Line::name, group -> Math.round(group.score().mean()))
                .containsExactly(tuple("x", 60L), tuple("y", 80L));
    }

    @Test
    void otherBytesOrOtherRulesMakeALineOfTheirOwn() {
        Summary summary = summary(
                List.of(line("", "A@1"), line("", "A@2"), new League.Line(List.of("A@1"), "", RULES.withRounds(2))),
                battle(1, 1),
                battle(3, 1),
                battle(1, 3));
        assertThat(summary.opponents())
                .extracting(Summary.Line::name, each -> each.score().mean())
                .containsExactly(tuple("A", 50.0), tuple("A #2", 75.0), tuple("A #3", 25.0));
    }

    @Test
    void copiesInAMeleeAreOneBattleAndTheChallengerStandsApart() {
        assertThat(summary(List.of(line("", "Me", "Me")), battle(10, 30, 30)).standings())
                .extracting(
                        MeleeStanding::robot,
                        MeleeStanding::battles,
                        each -> each.share().mean())
                .containsExactly(tuple("Me #2", 1, 62.5), tuple("Me", 1, 25.0));
    }

    @Test
    void neitherASentryNorACommaInAVersionMakesAMelee() {
        Summary summary = summary(
                List.of(line("", "Guard", "A"), line("", "B 1, 2")),
                new Battle(1, 1, stats(1, 0, 3), null, 1L, List.of(1), Map.of()),
                battle(1, 3));
        assertThat(summary.aps()).isEqualTo(25);
        assertThat(summary.standings()).isEmpty();
    }

    @Test
    void anOldShutoutIsDoubtfulOnlyInAMelee() {
        assertThat(new Battle(1, 1, stats(1, 0), null, null, List.of(), null).doubtful())
                .isFalse();
        assertThat(new Battle(1, 1, stats(1, 1, 0), null, null, List.of(), null).doubtful())
                .isTrue();
    }

    @Test
    void anOldBattleWithABenchedPartIsDoubtful() {
        for (boolean benched : List.of(false, true)) {
            Battle.RobotTelemetry telemetry = new Battle.RobotTelemetry(
                    new Telemetry(1, List.of(), List.of(new Telemetry.PartTime("gun", 1, benched)), List.of()),
                    Map.of(),
                    Collections.nCopies(TurnTimes.BUCKETS, 0));
            assertThat(new Battle(1, 1, stats(1, 1), telemetry, null, List.of(), null).doubtful())
                    .isEqualTo(benched);
        }
    }
}
