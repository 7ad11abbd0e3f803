package hardpoint.lab.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Runner;
import hardpoint.lab.play.ScriptedWorkers;
import hardpoint.lab.play.Shard;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Store;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.Iterator;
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
        return new Battle(1, 1, stats(scores), null, 1L, "", List.of(), Map.of());
    }

    /** Takes one battle for each pairing. */
    private Summary summary(List<League.Line> lines, Battle... battles) {
        Schedule schedule = Schedule.of(
                new League("league", Scoring.PERCENT_SCORE, lines), name -> Optional.of(robot(name)), name -> "");
        assertThat(schedule.pairings()).hasSameSizeAs(battles);
        try (Store store = new Store(folder.resolve("results.db"))) {
            Runner runner = new ScriptedWorkers(battle -> ScriptedWorkers.NO_ONES_FAULT).runner(store);
            Challenger me = ScriptedWorkers.challenger("Me");
            Iterator<Battle> next = List.of(battles).iterator();
            runner.matchups(me, schedule)
                    .forEach(matchup -> store.add(matchup.label(), Map.of(0, next.next()), Map.of()));
            runner.playSeasons(me, schedule, 0, 1, Shard.WHOLE);
            return Summary.allOf(store.latestRuns(1).get(0), store).get(0);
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
                new Battle(1, 1, stats(1, 0, 3), null, 1L, "", List.of(1), Map.of()),
                battle(1, 3));
        assertThat(summary.aps()).isEqualTo(25);
        assertThat(summary.standings()).isEmpty();
    }
}
