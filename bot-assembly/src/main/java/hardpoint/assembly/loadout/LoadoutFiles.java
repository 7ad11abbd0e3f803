package hardpoint.assembly.loadout;

import hardpoint.assembly.Spelling;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds a loadout file and merges it over the ones that it extends, and over the shipped defaults. */
public final class LoadoutFiles {
    private static final int MAX_DEPTH = 32;
    private static final String ENDING = ".toml";

    private final Path shipped;
    private final Path defaults;

    /** @param config the folder that holds {@code defaults.toml} and {@code loadouts/} */
    public LoadoutFiles(Path config) {
        shipped = config.resolve("loadouts");
        defaults = config.resolve("defaults.toml");
    }

    public List<String> shippedNames() {
        return UserFiles.list(shipped, ENDING).stream().map(UserFiles::stem).toList();
    }

    public Optional<Path> find(String nameOrPath) {
        return UserFiles.find(nameOrPath, Path.of(""), shipped, ENDING);
    }

    public Loadout load(String nameOrPath, Catalog catalog) {
        Path file = find(nameOrPath).orElseThrow(() -> new UserError(missing(nameOrPath)));
        return new Loadout(read(defaults).overlaidWith(merged(file, new ArrayList<>())), catalog);
    }

    /** What {@code extends} must say, in a file at another place, to mean this loadout. */
    public String reference(String nameOrPath, Path from) {
        Path file = find(nameOrPath).orElseThrow().toAbsolutePath().normalize();
        if (shipped.toAbsolutePath().normalize().equals(file.getParent())) {
            return UserFiles.stem(file);
        }
        Path folder = from.toAbsolutePath().resolveSibling("");
        boolean inside = file.startsWith(folder);
        return (inside ? folder.relativize(file) : file).toString().replace(File.separatorChar, '/');
    }

    private Node merged(Path file, List<Path> chain) {
        Node own = read(file);
        Optional<Node> parent = own.get("extends");
        if (parent.isEmpty()) {
            return own;
        }
        String name = parent.get().text("extends");
        Path base = UserFiles.find(name, file.resolveSibling(""), shipped, ENDING)
                .orElseThrow(() -> parent.get().error(missing(name)));
        chain.add(real(file));
        if (chain.contains(real(base))) {
            String cycle =
                    chain.stream().map(link -> link.getFileName() + " -> ").collect(Collectors.joining());
            throw parent.get().error("extends runs in a cycle: " + cycle + base.getFileName());
        }
        if (chain.size() > MAX_DEPTH) {
            throw parent.get().error("extends goes deeper than the limit of " + MAX_DEPTH + " files");
        }
        return merged(base, chain).overlaidWith(own);
    }

    private String missing(String name) {
        return "there is no loadout file or shipped loadout \"" + name + "\"" + Spelling.hint(name, shippedNames());
    }

    private static Node read(Path file) {
        return TomlText.parse(UserFiles.readText(file), file.toString());
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }
}
