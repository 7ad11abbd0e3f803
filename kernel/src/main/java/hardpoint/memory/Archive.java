package hardpoint.memory;

import java.util.Optional;

/** Memories from earlier battles. */
public interface Archive {
    Archive NONE = enemy -> Optional.empty();

    /** @param enemy its class and version */
    Optional<Memory> about(String enemy);
}
