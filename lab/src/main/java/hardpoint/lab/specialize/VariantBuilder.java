package hardpoint.lab.specialize;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Runner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Makes loadouts and robots that extend one base. */
public final class VariantBuilder {
    final Path folder;
    final TempFolder temp;
    final Loadout base;
    final String stem;
    private final PartPool pool;
    private final LoadoutFiles files;
    private final Catalog catalog;
    private final String reference;
    private final Challenger baseRobot;
    private final Supplier<Challenger> recordedBase;

    public VariantBuilder(
            LoadoutFiles files, Catalog catalog, String loadout, PartPool pool, Path folder, TempFolder temp) {
        this.files = files;
        this.catalog = catalog;
        this.folder = folder.toAbsolutePath().normalize();
        this.temp = temp;
        this.pool = pool;
        base = files.load(loadout, catalog);
        baseRobot = Challenger.candidate(base, temp);
        recordedBase = Suppliers.memoize(() -> Challenger.forRecording(base, List.of(), temp));
        stem = UserFiles.stem(files.find(loadout).orElseThrow());
        reference = files.reference(loadout, draft());
    }

    private Path draft() {
        return folder.resolve("draft.toml");
    }

    /** A loadout's text, as plain values: the base with some header keys, and a table for each opponent. */
    Map<String, Object> document(Map<String, ?> header, Map<String, Map<String, Object>> tables) {
        Map<String, Object> document = new LinkedHashMap<>(Map.of("extends", reference));
        document.putAll(header);
        Map<String, Object> opponents = new LinkedHashMap<>();
        // Two versions of a robot cannot share the one table that the base has under their bare name.
        tables.forEach((opponent, table) -> opponents.put(
                opponents.containsKey(base.plan().keyFor(opponent))
                        ? opponent
                        : base.plan().keyFor(opponent),
                table));
        document.put("opponents", opponents);
        return document;
    }

    Loadout load(Map<String, ?> document) {
        return files.load(document, draft(), catalog);
    }

    Loadout with(Map<String, Map<String, Object>> tables) {
        return load(document(Map.of(), tables));
    }

    Challenger candidate(String opponent, Map<String, Object> table, boolean recorded) {
        if (table.isEmpty()) {
            return recorded ? recordedBase.get() : baseRobot;
        }
        Loadout variant = with(Map.of(opponent, table));
        return recorded ? Challenger.forRecording(variant, List.of(), temp) : Challenger.candidate(variant, temp);
    }

    List<Mode> modes() {
        return Modes.of(base, pool, Maps.toMap(files.shippedNames(), name -> files.load(name, catalog)));
    }

    public Challenger baseRobot() {
        return baseRobot;
    }

    /** Each with a folder of its own for this base, and with the folders that other bases left for it. */
    List<Opponent> opponents(Schedule schedule, Runner runner) {
        Path work = folder.resolve("work");
        Multimap<String, Path> earlier = Multimaps.index(
                Files.isDirectory(work) ? UserFiles.list(work, "") : List.of(),
                path -> String.valueOf(path.getFileName()).replaceFirst("-\\p{XDigit}{8}(-\\p{XDigit}{4})?$", ""));
        return schedule.pairings().stream()
                .map(pairing -> {
                    Path own = work.resolve(runner.matchup(baseRobot, pairing).fileStem());
                    return new Opponent(
                            pairing,
                            own,
                            earlier.get(UserFiles.safeName(pairing.label())).stream()
                                    .filter(other -> !other.equals(own))
                                    .toList());
                })
                .toList();
    }
}
