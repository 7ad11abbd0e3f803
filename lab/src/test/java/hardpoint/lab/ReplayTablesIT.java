package hardpoint.lab;

import static hardpoint.lab.ShortRecordings.fit;
import static hardpoint.lab.ShortRecordings.replayMovement;
import static hardpoint.lab.ShortRecordings.tune;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.DangerReplayResult;
import hardpoint.lab.replay.MemoryTrainer;
import hardpoint.lab.tune.TuningResult;
import hardpoint.memory.OpponentMemory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replay, tune and fit take each part from the table for the recording's opponent. */
class ReplayTablesIT {
    private static final String WALLS = "\n[opponents.'sample.Walls']\n";

    @TempDir
    private static Path folder;

    @BeforeAll
    static void record() throws Exception {
        ShortRecordings.record(folder);
    }

    private final ShortRecordings recordings =
            new ShortRecordings(new Cli(folder), Recording.filesAt(folder.resolve("recordings")));

    @Test
    void aGunOfAnOpponentsTableIsFittedAndTunedIntoThatTable() {
        Loadout loadout = recordings.loadout("extends = 'classic'" + WALLS + "guns = ['knn']");

        for (TuningResult result :
                List.of(fit(loadout, "knn", recordings.files()), tune(loadout, "knn", recordings.files(), 5))) {
            assertThat(result.changes()).containsOnlyKeys("opponents");
            assertThat(TomlText.document(result.changes())).contains("sample.Walls", "lateral-speed = ");
            assertThat(result.meaning()).contains("on 1 recorded battles kept apart from the 2");
        }
        assertThatThrownBy(() -> fit(loadout, "knn", recordings.against("sample.Fire")))
                .hasMessageContainingAll("against none of these opponents", "sample.Walls");
    }

    @Test
    void aTableThatOverridesTheResultIsNamedOrElseWrittenTo() {
        Loadout loadout = recordings.loadout(
                "extends = 'classic'\nguns = ['knn']" + WALLS + "settings.knn.weights = [" + "1, ".repeat(20) + "]");

        TuningResult general = fit(loadout, "knn", recordings.files());
        TuningResult special = fit(loadout, "knn", recordings.against("sample.Walls"));

        assertThat(general.changes()).containsOnlyKeys("settings");
        assertThat(general.notes()).singleElement().asString().contains("override", "sample.Walls");
        assertThat(special.changes()).containsOnlyKeys("opponents");
        assertThat(loadout.with(special.changes()).plan().against("sample.Walls"))
                .isNotEqualTo(loadout.plan().against("sample.Walls"));
    }

    @Test
    void aMovementIsReplayedWithItsTableAndItsMemory() throws IOException {
        List<Path> walls = recordings.against("sample.Walls");
        Loadout surfer = recordings.loadout("extends = 'surfer'");
        OpponentMemory memory = new MemoryTrainer(surfer)
                .train(Recording.read(walls.get(0)), Optional.empty())
                .orElseThrow();
        Files.write(folder.resolve("walls.memory"), memory.toBytes());
        String table = "extends = 'classic'" + WALLS + "extends = 'surfer'\n";
        DangerReplayResult plain = replayMovement(surfer, walls);

        assertThat(replayMovement(recordings.loadout(table), recordings.files()))
                .isEqualTo(plain);
        assertThat(replayMovement(recordings.loadout(table + "memory = 'walls.memory'"), walls)
                        .bits()
                        .mean())
                .isGreaterThan(plain.bits().mean());
    }

    @Test
    void replayAndBenchShowEachMemberOfAnEnsemble() throws Exception {
        for (String line : List.of("replay surfer recordings", "bench surfer sample.Walls --rounds 1 --seasons 1")) {
            assertThat(recordings.cli().run(line.split(" ")).succeeded().out())
                    .containsPattern("member +learned weight +us/turn\\Rmain-gun +0\\.\\d\\d +\\d")
                    .contains("their-visits");
        }
    }

    @Test
    void aGunThatPredictsTheEnemyIsNotTunedForItsOwnHitRate() throws Exception {
        assertThat(recordings
                        .cli()
                        .run("tune", "champion", "crossing-matcher", "--recordings", "recordings")
                        .refusal())
                .contains("lists in guns");
    }

    @Test
    void aCopyOfARecordingCannotConfirmWhatWasFoundOnIt() {
        Path file = recordings.files().get(0);

        assertThatThrownBy(() -> tune(Fixtures.loadout("classic"), "guess-factor", List.of(file, file), 5))
                .hasMessageContaining("two different recordings");
    }
}
