package hardpoint.lab.recording;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordedOpponentTest {
    @Test
    void twoRobotsOfOneNameGetTwoLabels() {
        List<RecordedOpponent> all = List.of(
                new RecordedOpponent("a.Twin", "1111111111", Arena.STANDARD),
                new RecordedOpponent("a.Twin", "2222222222", Arena.STANDARD),
                new RecordedOpponent("b.Only", "3333333333", Arena.STANDARD),
                new RecordedOpponent("b.Only", "3333333333", Arena.STANDARD),
                new RecordedOpponent("b.Only", "", Arena.STANDARD));

        assertThat(RecordedOpponent.group(all, each -> each))
                .containsOnlyKeys("a.Twin [11111111]", "a.Twin [22222222]", "b.Only");
    }
}
