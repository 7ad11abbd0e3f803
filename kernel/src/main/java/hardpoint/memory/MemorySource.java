package hardpoint.memory;

import java.util.Optional;

/** Memories from earlier battles. */
public interface MemorySource {
    MemorySource NONE = enemy -> Optional.empty();

    /** @param enemy its class and version */
    Optional<OpponentMemory> about(String enemy);
}
