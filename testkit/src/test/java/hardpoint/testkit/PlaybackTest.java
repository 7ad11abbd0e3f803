package hardpoint.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Movement;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.recording.RecordingFile;
import hardpoint.robot.TurnCodec;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaybackTest {
    @TempDir
    private Path folder;

    /** Two rounds of 20 turns in which we stand still, and the enemy drives north a pixel a turn. */
    private Path recording() throws IOException {
        ByteBuffer turns = ByteBuffer.allocate(1 << 16);
        for (int index = 0; index < 40; index++) {
            int time = index % 20;
            Event scan = new Event.Scan("a.Enemy", new Body(500, 100 + time, 0, 1), 100, false);
            TurnCodec.write(
                    turns,
                    new TurnCodec.Turn(
                            new Observation(index / 20, time, new Body(100, 100, 0, 0), 100, 0, 3, 0, 1, List.of(scan)),
                            new Orders(Drive.STILL, 0, 0, 0, 2, false, 0)));
        }
        Path file = folder.resolve("battle.hpr");
        try (OutputStream out = Files.newOutputStream(file)) {
            new RecordingFile(
                            new RecordingFile.Names("a.Us", "a.Enemy", ""),
                            "",
                            Arena.STANDARD,
                            0,
                            40,
                            turns.flip(),
                            ByteBuffer.allocate(4))
                    .write(out, new byte[0]);
        }
        return file;
    }

    @Test
    void stopsAtATurnWithWhatThePartsSawAndOrdered() throws IOException {
        Movement movement = world -> new Drive(0, world.time());
        Playback playback = Playback.of(recording(), List.of(movement));

        assertThat(playback.playTo(2, 7).drive().distance()).isEqualTo(7);
        assertThat(playback.world().round()).isEqualTo(1);
        assertThat(playback.world().me().y()).isEqualTo(100);
        assertThat(playback.world().target().orElseThrow().last().y()).isEqualTo(107);
        assertThatThrownBy(() -> playback.playTo(1, 7)).hasMessageContaining("no round 1, turn 7");
        assertThat(playback.playTo(2, 8).drive().distance()).isEqualTo(8);
    }

    @Test
    void aPartThatThrowsFailsTheTest() throws IOException {
        Movement movement = world -> new Drive(0, Math.floorDiv(1, 5 - world.time()));
        Playback playback = Playback.of(recording(), List.of(movement));

        assertThatThrownBy(() -> playback.playTo(2, 0))
                .hasMessageContainingAll("round 1, turn 5", "ArithmeticException");
    }
}
