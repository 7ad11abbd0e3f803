package hardpoint.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SplitTest {
    @Test
    void aRecordingThatYieldedNothingTakesNoPlace() {
        Split<String> split = Split.of(List.of(List.of("a"), List.of(), List.of("b"), List.of()));

        assertThat(split).isEqualTo(new Split<>(List.of("a"), List.of("b")));
    }
}
