package hardpoint.lab.store;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.worker.BattleOutcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    @Test
    void aFailureStandsOnlyForItsOwnSeason(@TempDir Path folder) {
        Failure hang = new Failure("Me", "Foe", BattleOutcome.Status.HUNG, "", true, 30, "");
        Run.Row threeSeasons = new Run.Row("Foe", "", 1, "key", 0, 3, List.of("Foe"), Map.of("", 1.0));
        try (Store store = new Store(folder.resolve("s.db"))) {
            store.add(new Store.Label("key", "Me", "Foe", ""), Map.of(), Map.of(1, hang, 3, hang, 7, hang));

            assertThat(store.unplayed(threeSeasons)).isEqualTo(2);
        }
    }
}
