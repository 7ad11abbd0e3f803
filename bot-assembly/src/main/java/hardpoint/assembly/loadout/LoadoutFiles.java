package hardpoint.assembly.loadout;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import java.io.File;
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
    private final Map<Catalog, LoadoutMerger> mergers = new ConcurrentHashMap<>();

    /** @param config the folder that holds {@code defaults.toml} and {@code loadouts/} */
    public LoadoutFiles(Path config) {
        shipped = config.resolve("loadouts");
        defaults = config.resolve("defaults.toml");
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
        return new Loadout(merger(catalog).merge(file), catalog);
    }

    /** The loadout that a file would be if it held these plain values. */
    public Loadout load(Map<String, ?> document, Path file, Catalog catalog) {
        return new Loadout(merger(catalog).merge(TomlNode.of(document, file.toString()), file), catalog);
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
