package hardpoint.assembly.loadout;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a loadout file and merges it over the ones that it extends, and over the shipped defaults. */
public final class LoadoutFiles {
    private static final int MAX_DEPTH = 32;
    private static final String ENDING = ".toml";
    private static final String EXTENDS = "extends";

    private final Path shipped;
    private final Path defaults;
    /** A thousand tables may extend one file. */
    private final Map<Path, TomlNode> merged = new HashMap<>();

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
        return new Loadout(overDefaults(merged(file, List.of())), catalog);
    }

    /** The loadout that a file would be if it held these plain values. */
    public Loadout load(Map<String, ?> document, Path file, Catalog catalog) {
        return new Loadout(overDefaults(resolve(TomlNode.of(document, file.toString()), file, List.of())), catalog);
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

    private TomlNode overDefaults(TomlNode loadout) {
        return merged(defaults, List.of()).overlaidWith(loadout);
    }

    private TomlNode merged(Path file, List<Path> chain) {
        Path real = real(file);
        TomlNode node = merged.get(real);
        if (node == null) {
            node = resolve(
                    TomlText.parse(UserFiles.readText(file), file.toString()),
                    file,
                    Stream.concat(chain.stream(), Stream.of(real)).toList());
            merged.put(real, node);
        }
        return node;
    }

    private TomlNode resolve(TomlNode own, Path file, List<Path> chain) {
        TomlNode resolved = own;
        Optional<TomlNode> melee = own.get("melee");
        if (melee.isPresent()) {
            resolved = resolved.with("melee", withItsBase(own.child("melee"), file, chain));
        }
        if (own.get("opponents").isPresent()) {
            TomlNode opponents = own.child("opponents");
            Map<String, TomlNode> tables = new LinkedHashMap<>();
            for (String typed : opponents.table("opponents").keySet()) {
                TomlNode table = withItsBase(opponents.child(typed), file, chain);
                TomlNode withMemory = table.get("memory")
                        .map(path -> table.with(
                                "memory",
                                new TomlNode(MemoryFile.read(path, file.resolveSibling(""), typed), path.where())))
                        .orElse(table);
                if (tables.put(RobotNames.tidy(typed), withMemory) != null) {
                    throw table.error("the opponent \"" + RobotNames.tidy(typed) + "\" has two tables");
                }
            }
            resolved = resolved.with("opponents", new TomlNode(tables, opponents.where()));
        }
        Optional<TomlNode> parent = own.get(EXTENDS);
        return parent.isEmpty() ? resolved : extended(parent.get(), file, chain).overlaidWith(resolved);
    }

    /** A table that extends a loadout starts from that loadout's parts and settings. */
    private TomlNode withItsBase(TomlNode table, Path file, List<Path> chain) {
        return table.get(EXTENDS)
                .map(parent -> overDefaults(extended(parent, file, chain))
                        .only(PartSetPlanner.KEYS)
                        .overlaidWith(table.without(EXTENDS)))
                .orElse(table);
    }

    private TomlNode extended(TomlNode parent, Path file, List<Path> chain) {
        String name = parent.text(EXTENDS);
        Path base = UserFiles.find(name, file.resolveSibling(""), shipped, ENDING)
                .orElseThrow(() -> parent.error(missing(name)));
        if (chain.contains(real(base))) {
            String cycle =
                    chain.stream().map(link -> link.getFileName() + " -> ").collect(Collectors.joining());
            throw parent.error("extends runs in a cycle: " + cycle + base.getFileName());
        }
        if (chain.size() > MAX_DEPTH) {
            throw parent.error("extends goes deeper than the limit of " + MAX_DEPTH + " files");
        }
        return merged(base, chain);
    }

    private String missing(String name) {
        return "there is no loadout file or shipped loadout \"" + name + "\""
                + NameSuggestions.hint(name, shippedNames());
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }
}
