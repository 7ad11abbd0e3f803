package hardpoint.lab.specialize;

import hardpoint.api.FirePower;
import hardpoint.api.Movement;
import hardpoint.api.Tactic;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.tune.SearchSpace;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The changes that only battles can judge. */
final class CandidateChanges {
    /** As a share of a setting's range. */
    static final double STEP = 0.17;

    private CandidateChanges() {}

    /** Each tactic on or off, each gun alone or first, and the pool's other fire powers and movements. */
    static List<LoadoutChange> parts(Loadout start, PartPool pool) {
        PartSetPlan partSet = start.plan().base();
        List<LoadoutChange> changes = new ArrayList<>();
        List<String> tactics = partSet.tactics().stream().map(PartPlan::name).toList();
        partSet.tactics().forEach(dropped -> changes.add(without(List.of(dropped), partSet)));
        pool.others(start, Tactic.class, partSet.tactics())
                .forEach(id -> changes.add(LoadoutChange.ofPart(
                        "tactics",
                        Stream.concat(tactics.stream(), Stream.of(id)).toList())));
        List<String> guns = partSet.guns().stream().map(PartPlan::name).toList();
        if (guns.size() > 1) {
            guns.forEach(gun -> changes.add(LoadoutChange.ofPart("guns", List.of(gun))));
            for (String first : guns.subList(1, guns.size())) {
                Stream<String> order = Stream.concat(Stream.of(first), guns.stream());
                changes.add(LoadoutChange.ofPart("guns", order.distinct().toList()));
            }
        }
        pool.others(start, FirePower.class, partSet.power().stream().toList())
                .forEach(id -> changes.add(LoadoutChange.ofPart("power", id)));
        pool.others(start, Movement.class, partSet.movement().stream().toList())
                .forEach(id -> changes.add(LoadoutChange.ofPart("movement", id)));
        return changes;
    }

    static LoadoutChange without(List<PartPlan> tactics, PartSetPlan partSet) {
        return LoadoutChange.ofPart(
                "tactics",
                partSet.tactics().stream()
                        .filter(other -> !tactics.contains(other))
                        .map(PartPlan::name)
                        .toList());
    }

    /** A step either way for each setting of the movements, fire powers and tactics of these loadouts. */
    static List<LoadoutChange> settings(List<Loadout> loadouts) {
        return loadouts.stream()
                .map(loadout -> loadout.plan().base())
                .flatMap(partSet -> Stream.of(
                                partSet.movement().stream(), partSet.power().stream(), partSet.tactics().stream())
                        .flatMap(Function.identity()))
                .distinct()
                .flatMap(part -> steps(loadouts.get(0), part, STEP))
                .toList();
    }

    /** A step either way for each setting of one part. */
    static Stream<LoadoutChange> steps(Loadout loadout, PartPlan part, double step) {
        return new SearchSpace(loadout, part)
                .neighbours(step).entrySet().stream()
                        .flatMap(setting -> setting.getValue().stream()
                                .map(value -> setting(part.name(), setting.getKey(), value)));
    }

    private static LoadoutChange setting(String part, String key, Object value) {
        String slot = part + "." + key;
        return new LoadoutChange(
                slot,
                slot + " = " + TomlText.literal(value),
                LoadoutChange.Kind.SETTING,
                Map.of("settings", Map.of(part, Map.of(key, value))));
    }
}
