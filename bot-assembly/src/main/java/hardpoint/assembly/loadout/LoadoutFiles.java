package hardpoint.assembly.loadout;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds and loads loadout files, the shipped ones by name. */
public final class LoadoutFiles {
    private static final String ENDING = ".toml";

    private final Path shipped;
    private final Path defaults;
    private final String author;
    final Guest.Finder guests;
    private final Map<Catalog, LoadoutMerger> mergers = new ConcurrentHashMap<>();

    /** @param config the folder that holds {@code defaults.toml} and {@code loadouts/} */
    public LoadoutFiles(Path config) {
        this(config, "", (typed, folder) -> {
            throw new UserError("only the command line can find a robot to host");
        });
    }

    /** @param author of each of the user's own loadouts that names none; may be empty */
    public LoadoutFiles(Path config, String author, Guest.Finder guests) {
        this.author = author;
        this.guests = guests;
        shipped = config.resolve("loadouts");
        defaults = config.resolve("defaults.toml");
    }

    Path shipped() {
        return shipped;
    }

    public List<String> shippedNames() {
        return UserFiles.list(shipped, ENDING).stream().map(UserFiles::stem).toList();
    }

    public Optional<Path> find(String nameOrPath) {
        return find(nameOrPath, Path.of(""));
    }

    Optional<Path> find(String nameOrPath, Path folder) {
        return UserFiles.find(nameOrPath, folder, shipped, ENDING);
    }

    public Loadout load(String nameOrPath, Catalog catalog) {
        Path file = find(nameOrPath).orElseThrow(() -> new UserError(missing(nameOrPath)));
        return new Loadout(withAuthor(merger(catalog).merge(file), file), catalog);
    }

    /** The loadout that a file would be if it held these plain values. */
    public Loadout load(Map<String, ?> document, Path file, Catalog catalog) {
        TomlNode merged = merger(catalog).merge(TomlNode.of(document, file.toString()), file);
        return new Loadout(withAuthor(merged, file), catalog);
    }

    private TomlNode withAuthor(TomlNode loadout, Path file) {
        return author.isEmpty() || isShipped(file) || loadout.get("author").isPresent()
                ? loadout
                : loadout.with("author", new TomlNode(author, loadout.where()));
    }

    public boolean isShipped(Path file) {
        try {
            return Files.isSameFile(file, shipped.resolve(file.getFileName()));
        } catch (IOException eitherIsMissing) {
            return false;
        }
    }

    /** What {@code extends} must say, in a file at another place, to mean this loadout. */
    public String reference(String nameOrPath, Path from) {
        Path file = find(nameOrPath).orElseThrow().toAbsolutePath().normalize();
        if (shipped.toAbsolutePath().normalize().equals(file.getParent())) {
            return UserFiles.stem(file);
        }
        Path folder = from.toAbsolutePath().normalize().resolveSibling("");
        boolean near = file.startsWith(Objects.requireNonNullElse(folder.getParent(), folder))
                && !Files.isSymbolicLink(folder);
        return (near ? folder.relativize(file) : file).toString().replace(File.separatorChar, '/');
    }

    private LoadoutMerger merger(Catalog catalog) {
        return mergers.computeIfAbsent(catalog, key -> new LoadoutMerger(this, defaults, catalog));
    }

    String missing(String name) {
        return "there is no loadout file or shipped loadout \"" + name + "\""
                + NameSuggestions.hint(name, shippedNames());
    }
}
