package hardpoint.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HoldoutSplitTest {
    @Test
    void aRecordingThatYieldedNothingTakesNoPlace() {
        HoldoutSplit<String> split = HoldoutSplit.of(List.of(List.of("a"), List.of(), List.of("b"), List.of()));

        assertThat(split).isEqualTo(new HoldoutSplit<>(List.of("a"), List.of("b")));
    }
}
