package hardpoint.lab.specialize;

import hardpoint.api.FirePower;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Remembering;
import hardpoint.api.Tactic;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.tune.SearchSpace;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists the modes that a base could be given. */
final class Modes {
    /** As a share of a setting's range. */
    private static final double STEP = 0.17;

    private Modes() {}

    /** @param shipped Hardpoint's loadouts, by name */
    static List<Mode> of(Loadout base, PartPool pool, Map<String, Loadout> shipped) {
        PartSetPlan parts = base.plan().base();
        List<Mode> modes = new ArrayList<>(otherParts(base, pool));
        Predicate<PartPlan> remembers = part ->
                Remembering.class.isAssignableFrom(base.catalog().get(part.id()).type());
        if (base.parts().stream().anyMatch(remembers)) {
            modes.add(Mode.MEMORY);
        }
        if (parts.tactics().stream().anyMatch(remembers)) {
            modes.add(Mode.TACTICS_MEMORY);
        }
        parts.guns().forEach(gun -> modes.addAll(steps(base, "guns", gun)));
        parts.movement().ifPresent(movement -> modes.addAll(steps(base, "movement", movement)));
        parts.power().ifPresent(power -> modes.addAll(steps(base, "power", power)));
        for (PartPlan tactic : parts.tactics()) {
            modes.addAll(steps(base, "tactics", tactic));
            modes.addAll(presets(base, tactic, shipped));
        }
        Set<PartSetPlan> seen = new HashSet<>(Set.of(parts));
        shipped.forEach((name, loadout) -> {
            if (pool == PartPool.SHIPPED_TOO && seen.add(loadout.plan().base())) {
                modes.add(new Mode(label("extends", name), "", Mode.Kind.LOADOUT, Map.of("extends", name), null));
            }
        });
        return modes;
    }

    /** Each tactic on or off, each gun alone, and the pool's other guns, fire powers and movements. */
    private static List<Mode> otherParts(Loadout base, PartPool pool) {
        PartSetPlan parts = base.plan().base();
        List<Mode> modes = new ArrayList<>();
        List<String> tactics = parts.tactics().stream().map(PartPlan::name).toList();
        tactics.forEach(dropped -> modes.add(part(
                "tactics",
                tactics.stream().filter(name -> !name.equals(dropped)).toList())));
        pool.others(base, Tactic.class, parts.tactics())
                .forEach(id -> modes.add(part(
                        "tactics",
                        Stream.concat(tactics.stream(), Stream.of(id)).toList())));
        Stream.concat(
                        parts.guns().stream()
                                .map(PartPlan::name)
                                .filter(gun -> parts.guns().size() > 1),
                        pool.others(base, Gun.class, parts.guns()))
                .forEach(gun -> modes.add(part("guns", List.of(gun))));
        pool.others(base, FirePower.class, parts.power().stream().toList()).forEach(id -> modes.add(part("power", id)));
        pool.others(base, Movement.class, parts.movement().stream().toList())
                .forEach(id -> modes.add(part("movement", id)));
        return modes;
    }

    private static Mode part(String key, Object value) {
        return new Mode(label(key, value), key + "/", Mode.Kind.PART, Map.of(key, value), null);
    }

    /** For each setting, steps either way to the ends of its range. */
    private static List<Mode> steps(Loadout base, String key, PartPlan part) {
        List<Mode> modes = new ArrayList<>();
        SearchSpace space = new SearchSpace(base, part);
        for (double step : List.of(-STEP, STEP)) {
            space.walks(step).forEach((setting, values) -> {
                Mode lesser = null;
                for (Object value : values) {
                    lesser = new Mode(
                            label(part.name() + "." + setting, value),
                            key + "/" + part.name() + "/" + setting + "/",
                            Mode.Kind.SETTING,
                            Map.of("settings", Map.of(part.name(), Map.of(setting, value))),
                            lesser);
                    modes.add(lesser);
                }
            });
        }
        return modes;
    }

    /** A tactic's settings may help only together: a shield that is patient in one way still gives up in another. */
    private static Collection<Mode> presets(Loadout base, PartPlan tactic, Map<String, Loadout> shipped) {
        Map<Map<String, Object>, Mode> bySettings = new LinkedHashMap<>();
        shipped.forEach((name, loadout) -> loadout.plan().base().tactics().stream()
                .filter(other -> other.id().equals(tactic.id()))
                .map(other -> tunableSettings(base, other))
                .forEach(settings -> bySettings.putIfAbsent(
                        settings,
                        new Mode(
                                tactic.name() + " set as in " + name,
                                "tactics/" + tactic.name() + "/",
                                Mode.Kind.PART,
                                Map.of("settings", Map.of(tactic.name(), settings)),
                                null))));
        bySettings.remove(tunableSettings(base, tactic));
        return bySettings.values();
    }

    private static Map<String, Object> tunableSettings(Loadout loadout, PartPlan part) {
        SearchSpace space = new SearchSpace(loadout, part);
        return space.settings(space.start());
    }

    private static String label(String key, Object value) {
        return key + " = " + TomlText.literal(value);
    }
}
