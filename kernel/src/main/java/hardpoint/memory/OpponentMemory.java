package hardpoint.memory;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.CRC32;

/**
 * What a robot's parts learned about one enemy. docs/formats.md describes the file.
 *
 * @param worth the share of the score that this enemy took: the more, the more there is to gain by remembering
 * @param origin the {@link #originOf} the shipped memory that the parts started from, if that is known
 */
public record OpponentMemory(String enemy, float worth, List<PartMemory> partMemories, long origin) {
    public static final String ENDING = ".memory";
    private static final int MAGIC = 0x48504d4d;
    private static final int VERSION = 2;
    private static final long UNKNOWN_ORIGIN = -1;
    private static final int BRIEF_BYTES = 16;

    public OpponentMemory(String enemy, float worth, List<PartMemory> partMemories) {
        this(enemy, worth, partMemories, UNKNOWN_ORIGIN);
    }

    /** The checksum with which a memory file ends, or 0 for no file. */
    public static long originOf(byte[] shipped) {
        return Integer.toUnsignedLong(checksum(shipped, Math.max(0, shipped.length - Integer.BYTES)));
    }

    /** Whether the robot now ships a memory from which this one has not grown. */
    public boolean isSupersededBy(byte[] shipped) {
        return shipped.length > 0 && origin != UNKNOWN_ORIGIN && origin != originOf(shipped);
    }

    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(MAGIC);
            out.writeInt(VERSION);
            out.writeUTF(enemy);
            out.writeFloat(worth);
            out.writeLong(origin);
            out.writeInt(partMemories.size());
            for (PartMemory partMemory : partMemories) {
                out.writeUTF(partMemory.part());
                out.writeUTF(partMemory.extensionId());
                out.writeInt(partMemory.version());
                out.writeInt(partMemory.packed().length);
                out.write(partMemory.packed());
            }
            out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** The exception's message says what is wrong with the bytes. */
    public static OpponentMemory read(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        int end = bytes.length - Integer.BYTES;
        if (end >= 0 && in.readInt() != MAGIC) {
            throw new IOException("it is not a Hardpoint memory");
        }
        if (end < 2 * Integer.BYTES || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
            throw new IOException("it is cut off or damaged");
        }
        int version = in.readInt();
        if (version < 1 || version > VERSION) {
            throw new IOException("it is of format " + version + ", and this Hardpoint reads 1 to " + VERSION);
        }
        String enemy = in.readUTF();
        float worth = in.readFloat();
        long origin = version == 1 ? UNKNOWN_ORIGIN : in.readLong();
        List<PartMemory> partMemories = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            partMemories.add(new PartMemory(in.readUTF(), in.readUTF(), in.readInt(), in.readNBytes(in.readInt())));
        }
        return new OpponentMemory(enemy, worth, partMemories, origin);
    }

    public OpponentMemory only(Predicate<PartMemory> wanted) {
        return new OpponentMemory(
                enemy, worth, partMemories.stream().filter(wanted).toList(), origin);
    }

    /** The parts that take only a few bytes. Those of a whole rumble fit the data quota. */
    OpponentMemory brief() {
        return only(part -> part.packed().length <= BRIEF_BYTES);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }
}
