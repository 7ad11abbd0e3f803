package hardpoint.lab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorePinningTest {
    @ParameterizedTest
    @ValueSource(longs = {100, 101, 102})
    void aRunTakesTheCoresThatOtherRunsLeaveFree(long pid) {
        assertThat(CorePinning.order(CorePinning.parse("0-1,8"), List.of(0, 0, 8), pid))
                .containsExactly(1, 8, 0);
    }

    @Test
    void runsThatStartTogetherBeginAtDifferentCores() {
        assertThat(CorePinning.order(List.of(0, 1), List.of(), 100)).containsExactly(0, 1);
        assertThat(CorePinning.order(List.of(0, 1), List.of(), 101)).containsExactly(1, 0);
    }
}
