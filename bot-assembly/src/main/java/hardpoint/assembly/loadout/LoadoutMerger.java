package hardpoint.assembly.loadout;

import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.plan.PartPlan;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Merges a loadout over the ones that it extends, and over the shipped defaults. */
final class LoadoutMerger {
    private static final int MAX_DEPTH = 32;
    private static final String EXTENDS = "extends";

    private final LoadoutFiles files;
    private final Path defaults;
    private final Catalog catalog;
    // A thousand tables may extend one file.
    private final Map<Path, TomlNode> merged = new HashMap<>();
    private final IdentityHashMap<TomlNode, TomlNode> filledIn = new IdentityHashMap<>();

    LoadoutMerger(LoadoutFiles files, Path defaults, Catalog catalog) {
        this.files = files;
        this.defaults = defaults;
        this.catalog = catalog;
    }

    synchronized TomlNode merge(Path file) {
        return overDefaults(merged(file, List.of()));
    }

    /** As if the file held this document. */
    synchronized TomlNode merge(TomlNode document, Path file) {
        return overDefaults(resolve(document, file, List.of()));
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
        TomlNode resolved = withGuestsOwnParts(withGuest(own, file));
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
                                new TomlNode(
                                        MemoryFile.read(path, file.resolveSibling(""), files.shipped(), typed),
                                        path.where())))
                        .orElse(table);
                if (tables.put(RobotNames.tidy(typed), withMemory) != null) {
                    throw table.error("the opponent \"" + RobotNames.tidy(typed) + "\" has two tables");
                }
            }
            resolved = resolved.with("opponents", new TomlNode(tables, opponents.where()));
        }
        Optional<TomlNode> members = own.child("team").get(TeamTable.MEMBERS);
        if (members.isPresent()) {
            List<TomlNode> found = members.get().list("team.members").stream()
                    .map(name -> new TomlNode(
                            new TeamTable.Member(
                                    name.text("each of team.members"), overDefaults(extended(name, file, chain))),
                            name.where()))
                    .toList();
            resolved = resolved.with(
                    "team",
                    own.child("team")
                            .with(
                                    TeamTable.MEMBERS,
                                    new TomlNode(found, members.get().where())));
            // A team of other loadouts needs no parts of its own.
            if (own.get(EXTENDS).isEmpty() && !found.isEmpty()) {
                resolved = ((TeamTable.Member) found.get(0).value())
                        .loadout()
                        .only(PartSetPlanner.KEYS)
                        .overlaidWith(resolved);
            }
        }
        Optional<TomlNode> parent = own.get(EXTENDS);
        return parent.isEmpty() ? resolved : extended(parent.get(), file, chain).overlaidWith(resolved);
    }

    /** A loadout that extends none takes each half that it does not name from its guest. */
    private TomlNode withGuest(TomlNode loadout, Path file) {
        Optional<TomlNode> named = loadout.get(PartPlan.HOSTED);
        if (named.isEmpty()) {
            return loadout;
        }
        String typed = named.get().text(PartPlan.HOSTED);
        Guest guest;
        try {
            guest = files.guests.find(typed, file.resolveSibling(""));
        } catch (UserError | InvalidPathException problem) {
            throw named.get().error("cannot host " + typed + ": " + problem.getMessage());
        }
        Map<String, Object> halves = loadout.get(EXTENDS).isPresent()
                ? Map.of()
                : Map.of("guns", List.of(PartPlan.HOSTED), "movement", PartPlan.HOSTED);
        return TomlNode.of(halves, named.get().where())
                .overlaidWith(loadout.with(
                        PartPlan.HOSTED, new TomlNode(guest, named.get().where())));
    }

    /** A table that takes the guest's gun also takes its fire power and radar, unless it names others. */
    private static TomlNode withGuestsOwnParts(TomlNode table) {
        return table.get("guns")
                .filter(guns -> guns.value() instanceof List
                        && guns.list("").stream().anyMatch(gun -> gun.value().equals(PartPlan.HOSTED)))
                .map(guns -> TomlNode.of(Map.of("power", PartPlan.HOSTED, "radar", PartPlan.HOSTED), guns.where())
                        .overlaidWith(table))
                .orElse(table);
    }

    /** A table that extends a loadout starts from that loadout's parts and settings. */
    private TomlNode withItsBase(TomlNode own, Path file, List<Path> chain) {
        TomlNode table = withGuestsOwnParts(own);
        return table.get(EXTENDS)
                .map(parent -> filledIn.computeIfAbsent(extended(parent, file, chain), this::withDefaultsFilledIn)
                        .overlaidWith(table.without(EXTENDS)))
                .orElse(table);
    }

    /** A setting that the extended loadout leaves at its default must not take the outer loadout's value. */
    private TomlNode withDefaultsFilledIn(TomlNode loadout) {
        TomlNode parts = overDefaults(loadout).only(PartSetPlanner.KEYS);
        return parts.with(
                "settings", parts.child("settings").overlaidWith(new PartSetPlanner(catalog, parts).settingsInUse()));
    }

    private TomlNode extended(TomlNode parent, Path file, List<Path> chain) {
        String name = parent.text(EXTENDS);
        Path base = files.find(name, file.resolveSibling("")).orElseThrow(() -> parent.error(files.missing(name)));
        if (chain.contains(real(base))) {
            String cycle =
                    chain.stream().map(link -> link.getFileName() + " -> ").collect(Collectors.joining());
            throw parent.error("extends runs in a cycle: " + cycle + base.getFileName());
        }
        if (chain.size() > MAX_DEPTH) {
            throw parent.error("extends goes deeper than the limit of " + MAX_DEPTH + " files");
        }
        TomlNode inherited = merged(base, chain);
        // Hardpoint did not write the user's robot, and cannot say what it does.
        return files.isShipped(base) && !files.isShipped(file)
                ? inherited.without("author").without("description")
                : inherited;
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }
}
