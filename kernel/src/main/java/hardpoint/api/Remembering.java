package hardpoint.api;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;

/**
 * A part that saves data between battles, so that what it learned about an enemy serves in the next duel. The kernel
 * versions, compresses and checksums the bytes. All enemies share 200 KB, so write little.
 */
public interface Remembering {
    void save(Enemy enemy, DataOutput out) throws IOException;

    /**
     * Called at most once, in the first turns of a duel. Read everything before changing anything, and throw
     * IOException if the bytes do not suit the present settings: the memory is then ignored.
     */
    void restore(Enemy enemy, DataInput in) throws IOException;

    /** Raise it when the bytes change their meaning. Memory of any other version is ignored. */
    default int memoryVersion() {
        return 1;
    }

    /**
     * For a gun: the guns in its lineups that remember, by their names in the loadout. The kernel saves and restores
     * each as a part of its own, so a memory serves whether the gun is listed in {@code guns} or in a lineup.
     */
    default Map<String, Remembering> members() {
        return Map.of();
    }
}
