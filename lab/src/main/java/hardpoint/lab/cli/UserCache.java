package hardpoint.lab.cli;

import java.nio.file.Path;

/** The folder for what Hardpoint can make again. The launcher finds it by the same rule. */
final class UserCache {
    private UserCache() {}

    static Path folder() {
        String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        Path base = cache.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache);
        return base.resolve("hardpoint");
    }
}
