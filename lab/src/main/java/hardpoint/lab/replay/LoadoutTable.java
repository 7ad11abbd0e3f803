package hardpoint.lab.replay;

import hardpoint.api.Gun;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The top level of a loadout, its melee table or an opponent's table.
 *
 * @param path the keys that lead to it; none for the top level
 */
public record LoadoutTable(List<String> path, Variant variant) {
    public static LoadoutTable top(Plan plan) {
        return new LoadoutTable(List.of(), Variant.of(plan.base()));
    }

    static Optional<LoadoutTable> melee(Plan plan) {
        return plan.melee().map(parts -> new LoadoutTable(List.of("melee"), Variant.of(parts)));
    }

    static LoadoutTable against(Plan plan, String enemy) {
        return plan.variantFor(enemy)
                .map(variant -> new LoadoutTable(List.of("opponents", plan.keyFor(enemy)), variant))
                .orElseGet(() -> top(plan));
    }

    /** The top level first. */
    public static List<LoadoutTable> all(Plan plan) {
        return Stream.of(
                        Stream.of(top(plan)),
                        melee(plan).stream(),
                        plan.opponents().keySet().stream().map(enemy -> against(plan, enemy)))
                .flatMap(tables -> tables)
                .toList();
    }

    public PartSetPlan parts() {
        return variant.partSet();
    }

    /** A part by its name, in a lineup or not. */
    public Optional<PartPlan> part(String name) {
        return parts().parts().stream()
                .flatMap(PartPlan::withInner)
                .filter(part -> part.name().equals(name))
                .findFirst();
    }

    /** The gun of this name, if it aims our own gun, alone or as a member of another. */
    public Optional<PartPlan> gun(String name, Catalog catalog) {
        return parts().guns().stream()
                .flatMap(gun -> withMembers(gun, catalog))
                .filter(gun -> gun.name().equals(name))
                .findFirst();
    }

    /** A gun, then the guns in its lineups. A gun inside a danger model stands for the enemy's, and is left out. */
    public static Stream<PartPlan> withMembers(PartPlan gun, Catalog catalog) {
        return Stream.concat(
                Stream.of(gun),
                gun.settings().stream()
                        .flatMap(value -> value.parts().stream())
                        .filter(part -> Gun.class.isAssignableFrom(
                                catalog.get(part.id()).type()))
                        .flatMap(member -> withMembers(member, catalog)));
    }

    /** A plan of some of this table's parts alone, with what the table remembers for them. */
    Plan planOf(PartSetPlan some) {
        Map<String, Variant> opponents = path.size() == 2 ? Map.of(path.get(1), variantOf(some, 0)) : Map.of();
        return new Plan(some, Optional.empty(), opponents, List.of(), false);
    }

    public Plan planOfGun(String name) {
        return planOf(PartSetPlan.ofGuns(List.of(part(name).orElseThrow()), 0));
    }

    /** A plan's guns alone, each in the table that it was in. */
    static Plan gunsOf(Plan plan) {
        Map<String, Variant> opponents = new HashMap<>();
        plan.opponents()
                .forEach((enemy, variant) -> opponents.put(
                        enemy, against(plan, enemy).variantOf(gunsOf(variant.partSet()), variant.expect())));
        return new Plan(gunsOf(plan.base()), plan.melee().map(LoadoutTable::gunsOf), opponents, List.of(), false);
    }

    private static PartSetPlan gunsOf(PartSetPlan parts) {
        return PartSetPlan.ofGuns(parts.guns(), 0);
    }

    private Variant variantOf(PartSetPlan some, double expect) {
        byte[] memory = memory().map(all -> all.only(part -> part.suits(some)))
                .filter(theirs -> !theirs.partMemories().isEmpty())
                .map(OpponentMemory::toBytes)
                .orElse(new byte[0]);
        return new Variant(some, expect, memory);
    }

    Optional<OpponentMemory> memory() {
        try {
            return variant.memory().length == 0 ? Optional.empty() : Optional.of(OpponentMemory.read(variant.memory()));
        } catch (IOException checkedWithTheLoadout) {
            throw new UncheckedIOException(checkedWithTheLoadout);
        }
    }

    /** As a loadout file heads it. */
    public String heading() {
        return switch (path.size()) {
            case 0 -> "the top level";
            case 1 -> "[" + path.get(0) + "]";
            default -> "[" + path.get(0) + ".\"" + path.get(1) + "\"]";
        };
    }
}
