package hardpoint.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecordedOpponentTest {
    @Test
    void twoRobotsOfOneNameGetTwoLabels() {
        Map<RecordedOpponent, String> labels = RecordedOpponent.labels(List.of(
                new RecordedOpponent("a.Twin", "1111111111"),
                new RecordedOpponent("a.Twin", "2222222222"),
                new RecordedOpponent("b.Only", "3333333333"),
                new RecordedOpponent("b.Only", "3333333333"),
                new RecordedOpponent("b.Only", "")));

        assertThat(Set.copyOf(labels.values()))
                .containsExactlyInAnyOrder("a.Twin [11111111]", "a.Twin [22222222]", "b.Only");
    }
}
