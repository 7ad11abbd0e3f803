package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.InstallPaths;
import java.io.File;
import java.nio.file.Files;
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
    private static final List<String> ROBOT_FILE_ENDINGS = List.of(".jar", ".zip", ".team", ".class", ".properties");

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

    void refuseToReplaceAPlugin(Path output) {
        boolean plugin = plugins.stream()
                .map(place -> Files.isDirectory(place) ? place.resolve(output.getFileName()) : place)
                .anyMatch(jar -> Files.exists(jar) && OutputFiles.same(jar, output));
        if (plugin) {
            throw new UserError("writing " + output + " would replace a JAR that --plugins names");
        }
    }

    /** Tells a loadout from a robot, which is a name with a dot in it, one of Robocode's files or a folder. */
    boolean isLoadout(String argument) {
        String lower = argument.toLowerCase(Locale.ROOT);
        if (ROBOT_FILE_ENDINGS.stream().anyMatch(lower::endsWith)) {
            return false;
        }
        return lower.endsWith(".toml")
                || files().find(argument).isPresent()
                || (!lower.contains(".") && !new File(argument).isDirectory());
    }
}
