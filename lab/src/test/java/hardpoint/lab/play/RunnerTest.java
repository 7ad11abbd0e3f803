package hardpoint.lab.play;

import static hardpoint.lab.play.ScriptedWorkers.NO_ONES_FAULT;
import static hardpoint.lab.play.ScriptedWorkers.OWN_FAULT;
import static hardpoint.lab.play.ScriptedWorkers.challenger;
import static hardpoint.lab.play.ScriptedWorkers.league;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hardpoint.lab.Tasks;
import hardpoint.lab.TempFolder;
import hardpoint.lab.report.RunView;
import hardpoint.lab.results.History;
import hardpoint.lab.results.Summary;
import hardpoint.lab.store.Failure;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Shards;
import hardpoint.lab.store.Store;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunnerTest {
    @TempDir
    private Path folder;

    private Store store;

    @BeforeEach
    void open() {
        store = new Store(folder.resolve("results.db"));
    }

    @AfterEach
    void close() {
        store.close();
    }

    private static ScriptedWorkers scoring(Double... shares) {
        Iterator<Double> next = List.of(shares).iterator();
        return new ScriptedWorkers(battle -> next.next());
    }

    private Summary bench(Runner runner, String robot, int seasons) {
        return Summary.allOf(runner.playSeasons(challenger(robot), league("Foe"), 0, seasons, Shard.WHOLE), store)
                .get(0);
    }

    @Test
    void onlyTheBattlesThatTheStoreLacksArePlayedAndARebuiltRobotInheritsNone() {
        ScriptedWorkers workers = scoring(10.0, 20.0, 60.0, 99.0);

        assertThat(bench(workers.runner(store), "Me", 2).aps()).isEqualTo(15);
        assertThat(bench(workers.runner(store), "Me", 3).aps()).isEqualTo(30);
        assertThat(bench(workers.runner(store), "Me", 3).aps()).isEqualTo(30);
        assertThat(bench(workers.runner(store), "Rebuilt", 1).aps()).isEqualTo(99);
        assertThat(workers.played).hasSize(4);
        assertThat(workers.played.subList(0, 3)).map(BattleRequest::seed).doesNotHaveDuplicates();
    }

    @Test
    void theChallengersOwnFailureIsNeverPlayedAgainAndShowsInHistoryAndTheReport() {
        ScriptedWorkers workers = scoring(90.0, OWN_FAULT, 90.0);
        bench(workers.runner(store), "Me", 3);

        for (int seasons : List.of(3, 1)) {
            Runner again = workers.runner(store);
            assertThat(bench(again, "Me", seasons).failures())
                    .map(Failure::problem)
                    .containsExactly("a rare fault");
            assertThat(again.failures()).hasSize(1);
        }
        assertThat(workers.played).hasSize(3);
        assertThat(History.of(store).leagues().get(0).scores().get(0).failures())
                .hasSize(1);
        assertThat(RunView.of(store.runs().get(0), store).warnings())
                .singleElement()
                .asString()
                .contains("a rare fault");
    }

    @Test
    void aFailureThatIsNotTheChallengersIsPlayedAgainButNotInEverySeason() {
        ScriptedWorkers workers = scoring(NO_ONES_FAULT, NO_ONES_FAULT, 70.0, 80.0);

        assertThat(bench(workers.runner(store), "Me", 50).failures()).hasSize(2);
        Summary later = bench(workers.runner(store), "Me", 2);

        assertThat(later.failures()).isEmpty();
        assertThat(later.aps()).isEqualTo(75);
    }

    @Test
    void mergingAShardThatWasRunAgainDropsTheFailureThatItMended() {
        ScriptedWorkers workers = scoring(NO_ONES_FAULT, 70.0);
        try (Store whole = new Store(folder.resolve("whole.db"));
                TempFolder temp = new TempFolder()) {
            for (int failures : List.of(1, 0)) {
                bench(workers.runner(store), "Me", 1);
                Run merged = new Shards(List.of(folder.resolve("results.db")), temp).mergeInto(whole);

                assertThat(Summary.allOf(merged, whole).get(0).failures()).hasSize(failures);
            }
        }
    }

    @Test
    void aHangIsPlayedAgainOnlyWithMorePatience() {
        Failure hang = new Failure("Me", "Foe", BattleOutcome.Status.HUNG, "", true, 30, "");

        assertThat(hang.isFinal(30)).isTrue();
        assertThat(hang.isFinal(60)).isFalse();
    }

    @Test
    void seedsAndClocksAreFiledApartAndReachTheWorker() {
        ScriptedWorkers workers = new ScriptedWorkers(battle -> 50);
        for (Conditions conditions : List.of(
                new Conditions("lab", false, null, false, 30, List.of()),
                new Conditions("lab", false, 7L, false, 30, List.of()),
                new Conditions("lab", true, 7L, true, 30, List.of()))) {
            bench(new Runner(workers, store, conditions), "Me", 1);
        }

        assertThat(workers.played)
                .extracting(BattleRequest::stoppedClock, BattleRequest::keepData)
                .containsExactly(tuple(false, false), tuple(false, false), tuple(true, true));
        assertThat(workers.played.get(1).seed()).isEqualTo(workers.played.get(2).seed());
        assertThat(History.of(store).leagues())
                .flatMap(History.LeagueScores::conditions)
                .contains(
                        "35 rounds, 800x600, real clock, engine lab",
                        "35 rounds, 800x600, saved data, seed 7, stopped clock, engine lab");
    }

    private Comparison.Outcome compare(ScriptedWorkers workers, int maxBattles) {
        return Comparison.play(
                workers.runner(store),
                challenger("A"),
                challenger("B"),
                league("Foe"),
                new Comparison.Limits(1, false, maxBattles, Tasks.NO_LIMIT));
    }

    private static boolean isOfA(BattleRequest battle) {
        return battle.entrants().get(0).className().equals("A");
    }

    @Test
    void theBattlesForWhichAWasChosenDoNotConfirmIt() {
        bench(new ScriptedWorkers(battle -> 99).runner(store), "A", 100);

        Comparison.Outcome outcome = compare(new ScriptedWorkers(battle -> isOfA(battle) ? 80 : 90), 2000);

        assertThat(outcome.inWords()).startsWith("In ordinary battles A is worse than B by 10.00");
    }

    @Test
    void anUndecidedComparisonSaysWhatItNeedsAndGoesOnAndAFinishedOneStaysAsItIs() {
        Random random = new Random(1);
        ScriptedWorkers workers = new ScriptedWorkers(battle -> (isOfA(battle) ? 72 : 70) + 3 * random.nextGaussian());

        assertThat(compare(workers, 30).inWords()).matches("Undecided.* about \\d+ more battles, or \\d+ min\\.");
        Comparison.Outcome finished = compare(workers, 2000);
        int played = workers.played.size();

        assertThat(finished.judgement().confirmsGain()).isTrue();
        assertThat(Summary.allOf(finished.run(), store).stream()
                        .mapToInt(Summary::battles)
                        .sum())
                .isEqualTo(played);
        assertThat(compare(workers, 2000).judgement()).isEqualTo(finished.judgement());
        assertThat(workers.played).hasSize(played);
        assertThat(RunView.of(store.runs().get(0), store).verdict()).isEqualTo(finished.inWords());
    }

    @Test
    void aRobotThatHasFailedGetsNoVerdictHoweverOftenItIsCompared() {
        ScriptedWorkers workers = scoring(90.0, 80.0, OWN_FAULT);

        assertThat(compare(workers, 2000).inWords()).isEqualTo("No verdict. A or B failed in a battle.");
        assertThat(compare(workers, 2000).inWords()).startsWith("No verdict");
        assertThat(workers.played).hasSize(3);
    }
}
