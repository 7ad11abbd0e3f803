package hardpoint.robot;

import hardpoint.kernel.turn.Event;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A report as the bytes that go to teammates. They end in a checksum, which sets them apart from any other message. */
final class TeamMessages {
    /** The engine's limit, less what serialization adds. */
    private static final int MAX_BYTES = 32_000;

    private final ByteBuffer buffer = ByteBuffer.allocate(MAX_BYTES);
    private final TurnCodec codec = new TurnCodec();

    byte[] pack(Event.Report report) {
        TurnCodec.writeReport(buffer.clear(), report);
        buffer.putInt(checksum(buffer.array(), buffer.position()));
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    /** Empty unless the message is a whole report. */
    Optional<Event.Report> unpack(String sender, @Nullable Object message) {
        if (!(message instanceof byte[] bytes) || bytes.length <= Integer.BYTES) {
            return Optional.empty();
        }
        int end = bytes.length - Integer.BYTES;
        try {
            return ByteBuffer.wrap(bytes).getInt(end) == checksum(bytes, end)
                    ? Optional.of(codec.readReport(sender, ByteBuffer.wrap(bytes, 0, end)))
                    : Optional.empty();
        } catch (RuntimeException notAReport) {
            return Optional.empty();
        }
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }
}
