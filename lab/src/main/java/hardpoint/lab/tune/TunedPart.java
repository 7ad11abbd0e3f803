package hardpoint.lab.tune;

import com.google.common.collect.Lists;
import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.replay.LoadoutTable;
import hardpoint.lab.replay.Opposition;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.SettingSpec;
import hardpoint.plan.SettingValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A part to tune or fit, and the tables that its new settings go into. That is the top level, if settings there reach
 * the part in any of the battles at hand. Otherwise it is the tables that those battles take the part from.
 *
 * @param reached the battles in which new settings would make a difference
 */
public record TunedPart(Loadout base, String name, List<LoadoutTable> targets, Set<Opposition> reached) {
    private static final int MAX_LISTED_TABLES = 10;

    /** For a search of all its tunable settings. */
    public static TunedPart of(Loadout base, String name, List<Opposition> battles) {
        return of(base, name, battles, new SearchSpace(base, base.part(name)).farCorner());
    }

    /** @param probe the settings that will be written, each with another value than it has now */
    static TunedPart of(Loadout base, String name, List<Opposition> battles, Map<String, Object> probe) {
        Plan plan = base.plan();
        String id = base.part(name).id();
        Map<Opposition, LoadoutTable> used = new LinkedHashMap<>();
        battles.forEach(battle -> battle.tableWith(plan, name)
                .filter(table -> table.part(name).orElseThrow().id().equals(id))
                .ifPresent(table -> used.put(battle, table)));
        if (used.isEmpty()) {
            throw new UserError("the loadout uses \"" + name + "\" against none of these opponents; it is in "
                    + headings(LoadoutTable.all(plan).stream()
                            .filter(table -> table.part(name).isPresent())
                            .toList()));
        }
        LoadoutTable top = LoadoutTable.top(plan);
        if (top.part(name).isPresent()) {
            Plan probed = base.with(tables(top, name, probe)).plan();
            Set<Opposition> following = used.keySet().stream()
                    .filter(battle -> !partIn(probed, battle, name).equals(partIn(plan, battle, name)))
                    .collect(Collectors.toSet());
            if (!following.isEmpty()) {
                return new TunedPart(base, name, List.of(top), following);
            }
        }
        return new TunedPart(base, name, used.values().stream().distinct().toList(), used.keySet());
    }

    private static Optional<PartPlan> partIn(Plan plan, Opposition battle, String name) {
        return battle.tableWith(plan, name).flatMap(table -> table.part(name));
    }

    /** Whether the part aims our own gun. One in a danger model predicts enemy bullets instead. */
    public static boolean isOwnGun(Loadout loadout, String name) {
        return LoadoutTable.all(loadout.plan()).stream()
                .anyMatch(table -> table.gun(name, loadout.catalog()).isPresent());
    }

    /** The part as it is now. */
    PartPlan plan() {
        return targets.get(0).part(name).orElseThrow();
    }

    SearchSpace space() {
        return new SearchSpace(base, plan());
    }

    /** The table that a battle takes the part from, if new settings would make a difference there. */
    Optional<LoadoutTable> tableFor(Opposition battle) {
        return battle.tableWith(base.plan(), name).filter(table -> reached.contains(battle));
    }

    Map<String, Object> changes(Map<String, Object> settings) {
        return Loadout.merge(
                targets.stream().map(table -> tables(table, name, settings)).toList());
    }

    Loadout with(Map<String, Object> settings) {
        return base.with(changes(settings));
    }

    private static Map<String, Object> tables(LoadoutTable table, String name, Map<String, Object> settings) {
        Map<String, Object> nested = Map.of("settings", Map.of(name, settings));
        for (String key : Lists.reverse(table.path())) {
            nested = Map.of(key, nested);
        }
        return nested;
    }

    /** Says which tables would not take these settings up. */
    List<String> notes(Map<String, Object> settings) {
        if (!targets.get(0).path().isEmpty()) {
            return List.of("These opponents take the settings of " + name + " from " + headings(targets)
                    + ", so the result is for there.");
        }
        List<LoadoutTable> tables = LoadoutTable.all(with(settings).plan());
        List<SettingValue> written = values(tables.get(0).part(name).orElseThrow(), settings.keySet());
        List<LoadoutTable> overriding = tables.stream()
                .filter(table -> table.part(name)
                        .filter(part -> !values(part, settings.keySet()).equals(written))
                        .isPresent())
                .toList();
        return overriding.isEmpty()
                ? List.of()
                : List.of("These tables have their own settings for " + name + ", which override the result: "
                        + headings(overriding) + ".");
    }

    private List<SettingValue> values(PartPlan part, Set<String> keys) {
        List<SettingSpec> specs = base.catalog().get(part.id()).settings();
        return IntStream.range(0, specs.size())
                .filter(index -> keys.contains(specs.get(index).key()))
                .mapToObj(part.settings()::get)
                .toList();
    }

    private static String headings(List<LoadoutTable> tables) {
        return tables.stream()
                        .limit(MAX_LISTED_TABLES)
                        .map(LoadoutTable::heading)
                        .collect(Collectors.joining(", "))
                + (tables.size() > MAX_LISTED_TABLES ? " and " + (tables.size() - MAX_LISTED_TABLES) + " more" : "");
    }
}
