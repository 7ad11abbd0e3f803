package hardpoint.lab.project;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.javac.SourceTree;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import org.slf4j.LoggerFactory;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/** A folder with a {@code hardpoint.toml}, which gives every command that is run inside it its defaults. */
public final class Project {
    public static final String FILE = "hardpoint.toml";
    public static final String DEFAULT_STORE = "hardpoint-results.db";
    public static final long FORMAT = 1;

    private static final List<String> KEYS =
            List.of("format", "author", "loadout", "plugins", "robots", "league", "store");

    private final Path folder;
    private final TomlParseResult values;

    private Project(Path folder, TomlParseResult values) {
        this.folder = folder;
        this.values = values;
    }

    /** The project that the working folder is in. */
    public static Optional<Project> current() {
        return around(Path.of(""));
    }

    /** The nearest project at or above a folder. */
    public static Optional<Project> around(Path start) {
        for (Path folder = start.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(FILE))) {
                TomlParseResult values = Toml.parse(UserFiles.readText(folder.resolve(FILE)));
                // A loadout may have this file name too.
                if (values.contains("format") || !(values.contains("name") || values.contains("extends"))) {
                    return Optional.of(new Project(folder, values).checked());
                }
            }
        }
        return Optional.empty();
    }

    private Project checked() {
        if (values.hasErrors()) {
            throw new UserError(folder.resolve(FILE) + ":"
                    + values.errors().get(0).position().line() + ": "
                    + values.errors().get(0).getMessage());
        }
        if (!Objects.equals(values.get("format"), FORMAT)) {
            throw error(
                    "format",
                    values.get("format") instanceof Long format && format > FORMAT
                            ? "format " + format + " needs a newer Hardpoint"
                            : "a project's file needs the line format = " + FORMAT);
        }
        for (String key : values.keySet()) {
            if (!KEYS.contains(key)) {
                throw error(key, "unknown key \"" + key + "\"" + NameSuggestions.hint(key, KEYS));
            }
        }
        return this;
    }

    /** An absolute path. */
    public Path folder() {
        return folder;
    }

    public Optional<String> author() {
        return text("author").filter(name -> !name.isBlank());
    }

    /** A loadout's path, or a shipped one's name. */
    public String loadout() {
        return nameOrPath("loadout", ".toml").orElse("champion");
    }

    /** A league's path, or a shipped one's name. */
    public Optional<String> league() {
        return nameOrPath("league", ".txt");
    }

    public Path store() {
        return path("store", text("store").orElse(DEFAULT_STORE));
    }

    public List<Path> plugins() {
        return paths("plugins");
    }

    /** A missing folder is only warned of, since a clone lacks those that git ignores. */
    public List<Path> robots() {
        List<Path> folders = paths("robots");
        folders.stream()
                .filter(Files::notExists)
                .forEach(missing -> LoggerFactory.getLogger(Project.class)
                        .warn(error("robots", "there is no folder " + missing + "; create it, or take it off the list")
                                .getMessage()));
        return folders.stream().filter(Files::exists).toList();
    }

    private Optional<String> nameOrPath(String key, String ending) {
        Path shipped = InstallPaths.locate().config().resolve(key + "s");
        return text(key)
                .map(text -> UserFiles.find(text, folder, shipped, ending)
                        .orElseThrow(() ->
                                error(key, "there is no " + key + " file or shipped " + key + " \"" + text + "\"")))
                .map(file -> file.startsWith(shipped)
                        ? UserFiles.stem(file)
                        : withFolder(SourceTree.fromWorkingFolder(file.normalize())));
    }

    /** A bare name could be taken for a shipped one. */
    private static String withFolder(Path file) {
        return (file.getParent() == null && !file.toString().contains(".")
                        ? Path.of(".").resolve(file)
                        : file)
                .toString();
    }

    private Optional<String> text(String key) {
        return Optional.ofNullable(values.get(key)).map(value -> asText(key, value));
    }

    private String asText(String key, Object value) {
        if (value instanceof String text) {
            String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
            return text.replaceFirst("^~(?=$|[/\\\\])", Matcher.quoteReplacement(home));
        }
        throw error(key, key + " must be text in quotes");
    }

    private List<Path> paths(String key) {
        Object value = values.get(key);
        List<Object> items = value instanceof TomlArray array
                ? array.toList()
                : Optional.ofNullable(value).stream().toList();
        return items.stream().map(item -> path(key, asText(key, item))).toList();
    }

    private Path path(String key, String text) {
        try {
            return SourceTree.fromWorkingFolder(folder.resolve(text).normalize());
        } catch (InvalidPathException problem) {
            throw error(key, key + " is no path: " + problem.getReason());
        }
    }

    private UserError error(String key, String cause) {
        TomlPosition position = values.inputPositionOf(List.of(key));
        return new UserError(folder.resolve(FILE) + ":" + (position == null ? 1 : position.line()) + ": " + cause);
    }
}
