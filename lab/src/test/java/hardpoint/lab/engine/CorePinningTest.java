package hardpoint.lab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorePinningTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aRunTakesTheCoresThatOtherRunsLeaveFree(int skipped) {
        assertThat(CorePinning.order(CorePinning.parse("0-1,8"), List.of(0, 0, 8), skipped))
                .containsExactly(1, 8, 0);
    }

    @Test
    void runsThatStartTogetherBeginAtDifferentCores() {
        assertThat(CorePinning.order(List.of(0, 1, 2), List.of(), 0)).containsExactly(0, 1, 2);
        assertThat(CorePinning.order(List.of(0, 1, 2), List.of(), 1)).containsExactly(1, 2, 0);
    }
}
