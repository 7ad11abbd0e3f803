package hardpoint.toolkit;

import java.io.DataInput;
import java.io.IOException;

/** Checks that a memory suits the part that restores it. */
public final class MemoryChecks {
    private MemoryChecks() {}

    /** Reads an int, and refuses any but the one expected. */
    public static void expect(DataInput in, int expected, String what) throws IOException {
        int saved = in.readInt();
        if (saved != expected) {
            throw new IOException("it has " + saved + " " + what + ", not " + expected);
        }
    }
}
