package hardpoint.assembly.wiring;

import java.lang.reflect.Constructor;
import java.util.List;

/** How to get one constructor argument. */
sealed interface Recipe {
    /** Call a constructor; a singleton's result is kept for the battle. */
    record Construct(Constructor<?> constructor, List<Recipe> arguments, boolean singleton) implements Recipe {}

    /** Something that the kernel hands over. */
    enum Supplied implements Recipe {
        SETTINGS,
        ARENA,
        RANDOM
    }
}
