package hardpoint.lab.specialize;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
    @TempDir
    private Path folder;

    @Test
    void theNotesOfTheFirstReleaseOpen() throws URISyntaxException {
        Checkpoint checkpoint = Checkpoint.read(Path.of(
                Resources.getResource(CheckpointTest.class, "notes-v1.json").toURI()));

        assertThat(checkpoint.sharesOf("loadouts")).containsExactly(31.25);
        assertThat(checkpoint.sharesOf("proof: hardpoint.Classic@07ce961b458b315b04d9d37359f4b429"))
                .hasSize(4);
        assertThat(checkpoint.stages()).containsKey("trying other parts");
        assertThat(checkpoint.clock().spent).isEqualTo(22.41033656);
    }

    @Test
    void battlesThatDidNotCountAreLeftOutOfTheNotesOfTheSecondRelease() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.json"), """
            {"version":2,"shares":{"parts":["NaN",60.0]},"stages":{},"trials":[],"clock":{"spent":1,"battlesStarted":2}}""");

        assertThat(Checkpoint.read(file).sharesOf("parts")).containsExactly(60.0);
    }
}
