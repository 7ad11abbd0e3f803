package hardpoint.api;

import java.io.IOException;

/**
 * A part that can carry what it learned about an enemy into another duel. The kernel versions, compresses and
 * checksums the bytes. All enemies share 200 KB when they are kept between battles, so write little.
 */
public interface Remembering {
    void save(Enemy enemy, java.io.DataOutput out) throws IOException;

    /**
     * Called at most once, in the first turns of a duel. Read everything before changing anything, and throw
     * IOException if the bytes do not suit the present settings: the memory is then ignored.
     */
    void restore(Enemy enemy, java.io.DataInput in) throws IOException;

    /** Raise it when the bytes change their meaning. Memory of any other version is ignored. */
    default int memoryVersion() {
        return 1;
    }
}
