package hardpoint.lab.replay;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Numbers in numbered columns, each stored as its change from the last of its column, which mostly takes one byte. A
 * general compressor would take longer to unpack than a simple gun takes to run.
 */
final class Columns {
    private static final int COUNT = 32;
    private static final int START_SIZE = 1 << 16;

    /** Stands for a change that is no byte. The number itself is then among the wide ones. */
    private static final byte WIDE = Byte.MIN_VALUE;

    private final long[] last = new long[COUNT];
    private byte[] changes;
    private long[] wides;
    private int nextChange;
    private int nextWide;

    /** For writing. */
    Columns() {
        changes = new byte[START_SIZE];
        wides = new long[START_SIZE];
    }

    /** For reading what {@link #toBytes} gave. */
    Columns(ByteBuffer bytes) {
        ByteBuffer in = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        changes = new byte[in.getInt()];
        in.get(changes);
        wides = new long[in.remaining() / Long.BYTES];
        in.asLongBuffer().get(wides);
    }

    ByteBuffer toBytes() {
        ByteBuffer out = ByteBuffer.allocate(Integer.BYTES + nextChange + Long.BYTES * nextWide)
                .order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(nextChange).put(changes, 0, nextChange).asLongBuffer().put(wides, 0, nextWide);
        return out.clear();
    }

    void putInt(int column, int value) {
        put(column, value);
    }

    void putDouble(int column, double value) {
        put(column, Double.doubleToRawLongBits(value));
    }

    private void put(int column, long value) {
        if (nextChange == changes.length) {
            changes = Arrays.copyOf(changes, 2 * nextChange);
        }
        if (nextWide == wides.length) {
            wides = Arrays.copyOf(wides, 2 * nextWide);
        }
        long change = value - last[column];
        last[column] = value;
        if (change > WIDE && change <= Byte.MAX_VALUE) {
            changes[nextChange++] = (byte) change;
        } else {
            changes[nextChange++] = WIDE;
            wides[nextWide++] = value;
        }
    }

    boolean hasMore() {
        return nextChange < changes.length;
    }

    int getInt(int column) {
        return (int) get(column);
    }

    double getDouble(int column) {
        return Double.longBitsToDouble(get(column));
    }

    private long get(int column) {
        byte change = changes[nextChange++];
        long value = change == WIDE ? wides[nextWide++] : last[column] + change;
        last[column] = value;
        return value;
    }
}
