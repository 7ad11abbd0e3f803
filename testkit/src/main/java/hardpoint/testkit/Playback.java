package hardpoint.testkit;

import hardpoint.api.Part;
import hardpoint.api.World;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.recording.RecordingFile;
import hardpoint.robot.TurnCodec;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/**
 * Plays a recorded battle to your own parts in a test, so that one bad moment can be stopped at and asserted on. The
 * parts see and decide as in a battle, but the robot does what was recorded, so the battle always goes the same way.
 */
public final class Playback {
    private final Kernel kernel;
    private final ByteBuffer turns;
    private final TurnCodec codec = new TurnCodec();

    private Playback(RecordingFile recording, List<? extends Part> parts) {
        kernel = TestKernel.of(parts, recording.arena());
        turns = recording.turns();
    }

    /** Each part does the jobs of the interfaces that it implements, as in {@link Range#duel}. */
    public static Playback of(Path recording, List<? extends Part> parts) throws IOException {
        return new Playback(RecordingFile.read(recording), parts);
    }

    /**
     * Plays on up to and including a turn, and returns what the parts ordered on it. A part that throws, or answers
     * null or NaN, fails the test with its stack trace.
     *
     * @param round counted from 1, as Robocode's window and Hardpoint's messages do
     */
    public Orders playTo(int round, int turn) {
        while (turns.hasRemaining()) {
            int position = turns.position();
            TurnCodec.Turn next = codec.read(turns);
            Observation seen = next.observation();
            if (seen.round() + 1 > round || (seen.round() + 1 == round && seen.time() > turn)) {
                turns.position(position);
                break;
            }
            Orders orders = kernel.relive(seen, next.orders());
            if (!kernel.faults().isEmpty()) {
                throw new AssertionError(kernel.faults().get(0).describe());
            }
            if (seen.round() + 1 == round && seen.time() == turn) {
                return orders;
            }
        }
        throw new IllegalArgumentException("the rest of the recording has no round " + round + ", turn " + turn
                + "; it is now played to round " + (world().round() + 1) + ", turn " + world().time());
    }

    /** What the parts saw on the latest turn that was played. */
    public World world() {
        return kernel.world();
    }
}
