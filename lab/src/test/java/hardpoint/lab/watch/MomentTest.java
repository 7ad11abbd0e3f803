package hardpoint.lab.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MomentTest {
    @Test
    void peopleCountRoundsFromOne() {
        assertThat(Moment.parse("3:120")).isEqualTo(new Moment(2, 120));
        assertThat(Moment.parse(" 03 : 120 ").fragment()).isEqualTo("#round=3&turn=120");
        assertThat(Moment.parse("1")).isEqualTo(Moment.START);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0:5", "3:", ":3", "3:-1", "3.5", "1:2:3", "99999999999:1"})
    void anythingElseIsRefused(String typed) {
        assertThatThrownBy(() -> Moment.parse(typed))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("ROUND:TURN");
    }
}
