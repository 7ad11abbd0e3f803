package hardpoint.lab.cli;

import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.InstallPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where loadouts and their plugins come from. */
final class LoadoutOptions {
    static final String DEFAULT_LOADOUT = "champion";
    static final String LOADOUT_HELP = "A shipped loadout's name, or a path.";

    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            description = "More plugins: a JAR, a folder of them or a built project.")
    private List<Path> plugins = new ArrayList<>();

    private @Nullable Catalog catalog;
    private @Nullable LoadoutFiles files;

    Catalog catalog() {
        if (catalog == null) {
            catalog = Catalog.load(Stream.concat(Stream.of(InstallPaths.locate().plugins()), plugins.stream())
                    .toList());
        }
        return catalog;
    }

    LoadoutFiles files() {
        if (files == null) {
            files = new LoadoutFiles(InstallPaths.locate().config());
        }
        return files;
    }

    Loadout load(String nameOrPath) {
        return files().load(nameOrPath, catalog());
    }

    /** Robots' names have a dot in them, and so do the names of their JARs. */
    boolean isLoadout(String argument) {
        String lower = argument.toLowerCase(Locale.ROOT);
        return !lower.endsWith(".jar")
                && (lower.endsWith(".toml")
                        || !lower.contains(".")
                        || files().find(argument).isPresent());
    }
}
