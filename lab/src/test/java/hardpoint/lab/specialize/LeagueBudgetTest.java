package hardpoint.lab.specialize;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.ScriptedWorkers;
import hardpoint.lab.store.Store;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeagueBudgetTest {
    @Test
    void aBudgetIsSharedByThePointsConcededAndAResumedRunSharesAlike(@TempDir Path folder) {
        // Two battles each, in turn: the first takes 6 points, the second 12 and the third none, which counts as 1.
        Iterator<Double> shares = List.of(95.0, 88.0, 100.0, 93.0, 88.0, 100.0).iterator();
        ScriptedWorkers workers = new ScriptedWorkers(battle -> shares.next());
        List<Schedule.Pairing> league = ScriptedWorkers.league("A", "B", "C").pairings();

        try (Store store = new Store(folder.resolve("results.db"))) {
            for (int hours : List.of(2, 4)) {
                assertThat(LeagueBudget.share(
                                ScriptedWorkers.challenger("Me"),
                                workers.runner(store),
                                league,
                                Duration.ofHours(hours)))
                        .map(Duration::toMinutes)
                        .containsExactly(18L * hours, 36L * hours, 3L * hours);
            }
        }
        assertThat(workers.played).hasSize(6);
    }
}
