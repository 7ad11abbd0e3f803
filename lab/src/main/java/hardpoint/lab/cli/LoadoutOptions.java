package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.project.PluginBuild;
import hardpoint.lab.project.Project;
import hardpoint.lab.robots.GuestFinder;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.lab.store.Version;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
            description = "More plugins: a JAR, a folder of them or a project, which is compiled.")
    private List<Path> plugins = new ArrayList<>();

    private @Nullable Catalog catalog;
    private @Nullable LoadoutFiles files;

    /** Those that a command has when it is run in a project. */
    static LoadoutOptions of(Project project) {
        LoadoutOptions options = new LoadoutOptions();
        options.plugins = project.plugins();
        options.files = filesOf(Optional.of(project));
        return options;
    }

    private static LoadoutFiles filesOf(Optional<Project> project) {
        return new LoadoutFiles(
                InstallPaths.locate().config(), project.flatMap(Project::author).orElse(""), new GuestFinder());
    }

    /** For a command whose robot may be left out only in a project. */
    static String orProjects(@Nullable String named) {
        return Optional.ofNullable(named)
                .or(() -> Project.current().map(Project::loadout))
                .orElseThrow(
                        () -> new UserError("name a loadout or a robot, such as classic, or run this in a project"));
    }

    /** The shipped plugins and some more, of which projects are compiled first. */
    static Catalog catalogWith(List<Path> places) {
        InstallPaths home = InstallPaths.locate();
        return Catalog.load(Stream.concat(
                        Stream.of(home.plugins()), places.stream().map(place -> PluginBuild.upToDate(place, home)))
                .toList());
    }

    Catalog catalog() {
        if (catalog == null) {
            catalog = catalogWith(plugins);
        }
        return catalog;
    }

    LoadoutFiles files() {
        if (files == null) {
            files = filesOf(Project.current());
        }
        return files;
    }

    Loadout load(String nameOrPath) {
        if (Version.isReference(nameOrPath)) {
            throw new UserError("this command needs a loadout, and " + nameOrPath + " is a finished robot; hardpoint"
                    + " show " + nameOrPath + " prints the loadout that it was built from");
        }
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
        if (Version.isReference(argument) || RobotFinder.isFileName(argument)) {
            return false;
        }
        return lower.endsWith(".toml")
                || files().find(argument).isPresent()
                || (!lower.contains(".") && !new File(argument).isDirectory());
    }
}
