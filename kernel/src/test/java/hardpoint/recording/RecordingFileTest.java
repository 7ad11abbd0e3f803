package hardpoint.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import hardpoint.api.Arena;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingFileTest {
    @TempDir
    private Path folder;

    private static RecordingFile recording(String opponentKey) {
        return new RecordingFile(
                new RecordingFile.Names("r", "o", opponentKey),
                "l",
                Arena.STANDARD,
                7,
                0,
                ByteBuffer.allocate(0),
                ByteBuffer.allocate(4));
    }

    @Test
    void theFirstFormatOpensWhole() throws IOException {
        ByteBuffer body = ByteBuffer.allocate(63);
        "rol".chars().forEach(letter -> body.putInt(1).put((byte) letter));
        body.putDouble(800).putDouble(600).putDouble(0.1).putInt(35).putLong(7);
        Path file = Files.write(folder.resolve("old.hpr"), new byte[] {'H', 'P', 'R', 'C', 0, 0, 0, 1});
        Files.write(file, Zstd.compress(body.array()), StandardOpenOption.APPEND);

        assertThat(RecordingFile.read(file)).isEqualTo(recording(""));
        assertThat(RecordingFile.readDetails(file)).isEmpty();
    }

    @Test
    void whatIsWrittenIsReadAndAFileCutOffAnywhereIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        recording("key").write(bytes, new byte[] {1, 2, 3});
        Path file = Files.write(folder.resolve("new.hpr"), bytes.toByteArray());

        assertThat(RecordingFile.read(file)).isEqualTo(recording("key"));
        assertThat(RecordingFile.readDetails(file)).containsExactly(1, 2, 3);
        for (int length = 0; length < bytes.size(); length++) {
            Files.write(file, Arrays.copyOf(bytes.toByteArray(), length));
            assertThatThrownBy(() -> RecordingFile.read(file)).hasMessageContaining("cut off or damaged");
        }
    }
}
