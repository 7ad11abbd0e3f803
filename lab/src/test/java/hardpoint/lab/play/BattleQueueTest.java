package hardpoint.lab.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BattleQueueTest {
    private final BattleQueue<String> queue =
            new BattleQueue<>(List.of("a1", "b1", "c1", "a2", "b2", "c2", "a3"), battle -> battle.charAt(0));

    private Optional<String> after(String finished) {
        queue.finished(finished);
        return queue.next(battle -> true);
    }

    @Test
    void aWorkerStaysWithItsGroupAndHelpsOthersAtTheEnd() {
        assertThat(queue.next(battle -> true)).contains("a1");
        assertThat(queue.next(battle -> true)).contains("b1");
        assertThat(after("b1")).contains("b2");
        assertThat(after("b2")).contains("c1");
        assertThat(after("a1")).contains("a2");
        assertThat(after("c1")).contains("c2");
        assertThat(after("c2")).contains("a3");
        assertThat(after("a2")).isEmpty();
    }

    @Test
    void battlesThatAreNotWantedAreDropped() {
        assertThat(queue.next(battle -> !battle.startsWith("a"))).contains("b1");
        assertThat(List.of(after("b1"), after("b2"), after("c1"), after("c2")))
                .containsExactly(Optional.of("b2"), Optional.of("c1"), Optional.of("c2"), Optional.empty());
    }
}
