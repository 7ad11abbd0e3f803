package hardpoint.lab.specialize;

import com.google.common.collect.Maps;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.Digest;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Runner;
import hardpoint.plan.PartSetPlan;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes loadouts and robots that extend one base. */
public final class VariantBuilder {
    final Path folder;
    final TempFolder temp;
    final Loadout base;
    final String stem;
    final PartPool pool;
    private final LoadoutFiles files;
    private final Catalog catalog;
    private final String reference;
    private final Challenger baseRobot;

    public VariantBuilder(
            LoadoutFiles files, Catalog catalog, String loadout, PartPool pool, Path folder, TempFolder temp) {
        this.files = files;
        this.catalog = catalog;
        this.folder = folder.toAbsolutePath().normalize();
        this.temp = temp;
        this.pool = pool;
        base = files.load(loadout, catalog);
        baseRobot = Challenger.candidate(base, temp);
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
        tables.forEach((opponent, table) -> opponents.put(base.plan().keyFor(opponent), table));
        document.put("opponents", opponents);
        return document;
    }

    Loadout load(Map<String, ?> document) {
        return files.load(document, draft(), catalog);
    }

    Loadout with(Map<String, Map<String, Object>> tables) {
        return load(document(Map.of(), tables));
    }

    Loadout variant(String opponent, Map<String, Object> table) {
        return table.isEmpty() ? base : with(Map.of(opponent, table));
    }

    /** Each shipped loadout whose parts differ from what the base uses against this opponent, if the pool has them. */
    List<LoadoutChange> otherLoadouts(String opponent) {
        if (pool == PartPool.OWN) {
            return List.of();
        }
        Set<PartSetPlan> seen = new HashSet<>(Set.of(base.plan().against(opponent)));
        return files.shippedNames().stream()
                .map(name -> LoadoutChange.ofPart("extends", name))
                .filter(change ->
                        seen.add(variant(opponent, change.table()).plan().against(opponent)))
                .toList();
    }

    Map<String, Loadout> shippedLoadouts() {
        return Maps.toMap(files.shippedNames(), name -> files.load(name, catalog));
    }

    public Challenger baseRobot() {
        return baseRobot;
    }

    /** Where the search for one opponent's variant keeps its notes and recordings. Other parts make another search. */
    Path workFolder(Schedule.Pairing pairing, Runner runner) {
        String parts = Digest.ofText(
                pool + pool.jars(catalog).map(Digest::ofFile).sorted().collect(Collectors.joining()));
        return folder.resolve("work")
                .resolve(runner.matchup(baseRobot, pairing).fileStem() + "-" + parts.substring(0, 4));
    }
}
