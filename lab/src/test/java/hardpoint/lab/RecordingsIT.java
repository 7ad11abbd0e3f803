package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import hardpoint.api.Arena;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.recording.BattleDetails;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.why.Explainer;
import hardpoint.lab.why.Explanation;
import hardpoint.lab.why.Explanation.Account;
import hardpoint.recording.RecordingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finding, converting and pooling recordings. */
class RecordingsIT {
    @TempDir
    private static Path folder;

    private static ShortRecordings recordings;

    @BeforeAll
    static void record() throws Exception {
        recordings = ShortRecordings.record(folder);
    }

    @Test
    void theRecordingsThatWhySavesForOneRobotAreFoundInItsFolder() {
        Path battles = folder.resolve("battles");
        Recording recording = Recording.read(recordings.files().get(0));
        recording.write(battles.resolve("one-1234/a.hpr"));
        UserFiles.writeText(battles.resolve("notes/a.txt"), "");

        assertThat(Recording.filesAt(battles)).containsExactly(battles.resolve("one-1234/a.hpr"));
        assertThat(Recording.existsAt(battles)).isTrue();
        assertThat(Recording.existsAt(battles.resolve("notes"))).isFalse();

        recording.write(battles.resolve("two-5678/a.hpr"));
        assertThatThrownBy(() -> Recording.filesAt(battles))
                .hasMessageContainingAll(
                        "several robots",
                        battles.resolve("one-1234").toString(),
                        battles.resolve("two-5678").toString());
    }

    @Test
    void aRecordingWithoutASeasonTakesItFromItsName() throws IOException {
        Path source = recordings.files().get(0);
        BattleDetails details = Recording.details(source).orElseThrow();
        byte[] old = new CBORMapper()
                .writeValueAsBytes(
                        Map.of("seed", 11, "robotKey", "key", "log", details.log(), "trace", details.trace()));
        Path file = folder.resolve("sample.Walls-1234-7.hpr");
        UserFiles.write(file, out -> RecordingFile.read(source).write(out, old));

        assertThat(Recording.details(file).orElseThrow())
                .extracting(BattleDetails::seed, BattleDetails::season, BattleDetails::repeat)
                .containsExactly(11L, 7, "");
    }

    @Test
    void whyCountsCopiesOnceAndKeepsOtherRulesApart() throws IOException {
        List<Path> walls = recordings.against("sample.Walls");
        Path copy = Files.copy(walls.get(0), folder.resolve("copy.hpr"));
        RecordingFile other = RecordingFile.read(walls.get(1));
        Path longer = folder.resolve("longer.hpr");
        new Recording(new RecordingFile(
                        other.names(),
                        "",
                        new Arena(800, 600, 0.1, 9),
                        1,
                        other.turnCount(),
                        other.turns(),
                        other.bullets()))
                .write(longer, Recording.details(walls.get(1)).orElseThrow());

        Explanation explanation = ShortRecordings.withTasks(
                tasks -> Explainer.explain(List.of(walls.get(0), copy, longer), Fixtures.shipped(), tasks));

        assertThat(explanation.opponents())
                .map(Account::opponent)
                .containsExactlyInAnyOrder("sample.Walls (2-round, 800x600)", "sample.Walls (9-round, 800x600)");
        assertThat(explanation.opponents()).map(Account::battles).containsOnly(1);
    }
}
