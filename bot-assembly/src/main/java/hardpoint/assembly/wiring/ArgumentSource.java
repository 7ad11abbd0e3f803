package hardpoint.assembly.wiring;

import java.lang.reflect.Constructor;
import java.util.List;

/** How to get one constructor argument. */
sealed interface ArgumentSource {
    /** Call a constructor; a singleton's result is kept for the battle. */
    record Construct(Constructor<?> constructor, List<ArgumentSource> arguments, boolean singleton)
            implements ArgumentSource {}

    /** Something that the kernel hands over. */
    enum Supplied implements ArgumentSource {
        SETTINGS,
        ARENA,
        EVENT_LOG,
        RANDOM
    }
}
