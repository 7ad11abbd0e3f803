package hardpoint.assembly.loadout;

import java.nio.file.Path;

/**
 * The plain robot that a loadout hosts.
 *
 * @param jar holds its classes and data, and stays as it is for the whole command
 * @param typed as the loadout names it
 * @param place its full path, or its name if it was found by that
 */
public record Guest(String className, Path jar, String typed, String place) {
    /** Finds a robot's source, classes or JAR, and packs it. It throws a {@link UserError} that says why not. */
    public interface Finder {
        Guest find(String typed, Path folder);
    }

    /** Without any of this machine's folders. */
    String portableName() {
        Path path = Path.of(typed).normalize();
        return path.getRoot() != null || path.startsWith("..") ? String.valueOf(path.getFileName()) : typed;
    }
}
