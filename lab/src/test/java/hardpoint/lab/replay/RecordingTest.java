package hardpoint.lab.replay;

import hardpoint.api.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;
import com.github.luben.zstd.Zstd;
import java.nio.file.StandardOpenOption;

class RecordingTest {
    @Test
    void aRecordingOfTheFirstFormatOpensAndHasNoOpponentKey(@TempDir Path folder) throws IOException {
        ByteBuffer body = ByteBuffer.allocate(63);
        "rol".chars().forEach(letter -> body.putInt(1).put((byte) letter));
        body.putDouble(800).putDouble(600).putDouble(0.1).putInt(35).putLong(7);
        Path file = Files.write(folder.resolve("old.hpr"), new byte[] {'H', 'P', 'R', 'C', 0, 0, 0, 1});
        Files.write(file, Zstd.compress(body.array()), StandardOpenOption.APPEND);

        assertThat(Recording.read(file))
                .isEqualTo(new Recording("r", "o", "", "l", Arena.STANDARD, 7, 0, ByteBuffer.allocate(0), List.of()));
    }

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
