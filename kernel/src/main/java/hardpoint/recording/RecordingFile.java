package hardpoint.recording;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.ZstdIOException;
import hardpoint.api.Arena;
import hardpoint.robot.TurnCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a recording, which the lab and the test kit both read, and no robot does. docs/formats.md describes it.
 * The battle's details are in a frame of their own, which only {@link #readDetails} reads.
 *
 * @param loadout the robot's loadout, merged, as TOML; empty for a robot that has no kernel
 * @param turns each turn in {@link TurnCodec}'s layout
 * @param bullets the rest of the first frame
 */
public record RecordingFile(
        Names names, String loadout, Arena arena, long seed, int turnCount, ByteBuffer turns, ByteBuffer bullets) {
    private static final int MAGIC = 0x48505243;
    private static final int VERSION = 3;
    /** No large battle compresses this well, so a larger size is a damaged one, and not worth the memory. */
    private static final int MAX_RATIO = 200;
    /** Robots that sit still do, but in small battles. */
    private static final int SIZE_OF_ANY_RATIO = 128 << 20;

    /** @param opponentKey tells apart opponents of one name; empty in a recording of format 1 */
    public record Names(String robot, String opponent, String opponentKey) {}

    /** A file that is no whole recording. The message says so in full. */
    public static final class BadFile extends IOException {
        private static final long serialVersionUID = 1;

        BadFile(String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    private record Header(int version, int battleBytes, int detailsBytes) {}

    private interface FrameReader<T> {
        T read(Header header, DataInputStream frames) throws IOException;
    }

    /** @param details empty if there are none */
    public void write(OutputStream file, byte[] details) throws IOException {
        ByteArrayOutputStream battle = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(battle);
        for (String text : List.of(names.robot, names.opponent, names.opponentKey, loadout)) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.writeDouble(arena.width());
        out.writeDouble(arena.height());
        out.writeDouble(arena.coolingRate());
        out.writeInt(arena.rounds());
        out.writeLong(seed);
        out.writeInt(turnCount);
        out.writeInt(turns.remaining());
        for (ByteBuffer block : List.of(turns, bullets)) {
            out.write(block.array(), block.arrayOffset() + block.position(), block.remaining());
        }
        try (ZstdCompressCtx zstd = new ZstdCompressCtx().setChecksum(true)) {
            byte[] first = zstd.compress(battle.toByteArray());
            byte[] second = details.length == 0 ? details : zstd.compress(details);
            DataOutputStream framed = new DataOutputStream(file);
            for (int number : new int[] {MAGIC, VERSION, first.length, second.length}) {
                framed.writeInt(number);
            }
            framed.write(first);
            framed.write(second);
        }
    }

    public static RecordingFile read(Path file) throws IOException {
        return open(file, (header, frames) -> {
            ByteArrayInputStream battle = new ByteArrayInputStream(inflate(frames.readNBytes(header.battleBytes)));
            DataInputStream in = new DataInputStream(battle);
            return new RecordingFile(
                    names(header, in),
                    text(in),
                    new Arena(in.readDouble(), in.readDouble(), in.readDouble(), in.readInt()),
                    in.readLong(),
                    in.readInt(),
                    ByteBuffer.wrap(block(in)),
                    ByteBuffer.wrap(battle.readAllBytes()));
        });
    }

    public static boolean hasDetails(Path file) throws IOException {
        return open(file, (header, frames) -> header.detailsBytes > 0);
    }

    /** The bytes that were given to {@link #write}; none in format 1. */
    public static byte[] readDetails(Path file) throws IOException {
        return open(file, (header, frames) -> {
            frames.skipNBytes(header.battleBytes);
            return header.detailsBytes == 0 ? new byte[0] : inflate(frames.readNBytes(header.detailsBytes));
        });
    }

    private static <T> T open(Path file, FrameReader<T> reader) throws IOException {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            return reader.read(header(file, in), in);
        } catch (EOFException | ZstdException | ZstdIOException damaged) {
            throw new BadFile("the recording " + file + " is cut off or damaged; delete it and record again", damaged);
        }
    }

    private static Header header(Path file, DataInputStream in) throws IOException {
        if (in.readInt() != MAGIC) {
            throw new BadFile(file + " is not a Hardpoint recording", null);
        }
        int version = in.readInt();
        if (version < 1 || version > VERSION) {
            throw new BadFile(
                    file + " is a recording of format " + version + ", and this Hardpoint reads formats up to "
                            + VERSION,
                    null);
        }
        if (version == 1) {
            return new Header(version, (int) Math.min(Integer.MAX_VALUE, Files.size(file) - 2 * Integer.BYTES), 0);
        }
        Header header = new Header(version, in.readInt(), in.readInt());
        if (Math.min(header.battleBytes, header.detailsBytes) < 0
                || Files.size(file) != 4L * Integer.BYTES + header.battleBytes + header.detailsBytes) {
            throw new EOFException();
        }
        return header;
    }

    private static byte[] inflate(byte[] frame) throws EOFException {
        long size = frame.length == 0 ? 0 : Zstd.getFrameContentSize(frame);
        if (size <= 0
                || size > Math.max(SIZE_OF_ANY_RATIO, (long) MAX_RATIO * frame.length)
                || size > Integer.MAX_VALUE) {
            throw new EOFException();
        }
        return Zstd.decompress(frame, (int) size);
    }

    private static Names names(Header header, DataInputStream in) throws IOException {
        return new Names(text(in), text(in), header.version == 1 ? "" : text(in));
    }

    private static String text(DataInputStream in) throws IOException {
        return new String(block(in), StandardCharsets.UTF_8);
    }

    private static byte[] block(DataInputStream in) throws IOException {
        int length = in.readInt();
        byte[] block = in.readNBytes(Math.max(0, length));
        if (block.length != length) {
            throw new EOFException();
        }
        return block;
    }
}
