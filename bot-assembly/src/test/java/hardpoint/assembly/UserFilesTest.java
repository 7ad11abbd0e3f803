package hardpoint.assembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {
    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse(@TempDir Path folder) {
        Path file = folder.resolve("robot.jar");
        UserFiles.writeText(file, "old");

        assertThatThrownBy(() -> UserFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage("cannot write " + file + ": No space left on device");

        assertThat(file).hasContent("old");
        assertThat(UserFiles.list(folder, "")).containsExactly(file);
    }

    @Test
    void aShippedNameMeansTheShippedFileAndAnythingElseIsAPathFirst(@TempDir Path folder) {
        Path shipped = folder.resolve("shipped");
        List.of("shipped/samples.txt", "samples", "samples.txt", "mine")
                .forEach(name -> UserFiles.writeText(folder.resolve(name), ""));

        assertThat(UserFiles.find("samples", folder, shipped, ".txt")).contains(shipped.resolve("samples.txt"));
        assertThat(List.of("./samples", "samples.txt", "mine"))
                .allSatisfy(path -> assertThat(UserFiles.find(path, folder, shipped, ".txt"))
                        .contains(folder.resolve(path)));
    }
}
