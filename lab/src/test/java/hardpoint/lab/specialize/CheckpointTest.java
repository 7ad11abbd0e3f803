package hardpoint.lab.specialize;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import hardpoint.lab.stats.Scores;
import java.net.URISyntaxException;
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

        assertThat(checkpoint.screeningShares("loadouts")).containsExactly(31.25);
        assertThat(checkpoint.confirmationShares("hardpoint.Classic@07ce961b458b315b04d9d37359f4b429"))
                .hasSize(4);
        assertThat(checkpoint.stages()).containsKey("trying other parts");
        assertThat(checkpoint.clock().spent).isEqualTo(22.41033656);
    }

    @Test
    void eachVariantThatPlayedKeepsItsAttemptAndItsUncountedBattlesAcrossRuns() {
        Path file = folder.resolve("notes.json");
        Checkpoint first = Checkpoint.read(file);
        first.confirmationShares("base").add(50.0);
        first.confirmationShares("never played");
        first.confirmationShares("z").add(Scores.NOT_COUNTED);
        first.confirmationShares("a").add(60.0);
        first.write(file, 1);

        Checkpoint resumed = Checkpoint.read(file);

        assertThat(resumed.attemptOf("z", "base")).isEqualTo(1);
        assertThat(resumed.attemptOf("a", "base")).isEqualTo(2);
        assertThat(resumed.attemptOf("never played", "base")).isEqualTo(3);
        assertThat(resumed.confirmationShares("z")).containsExactly(Scores.NOT_COUNTED);
    }
}
