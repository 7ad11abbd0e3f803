package hardpoint.assembly.loadout;

import hardpoint.assembly.Spelling;
import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.RigPlan;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A loadout, merged and checked. Immutable. */
public final class Loadout {
    private static final List<String> HEADER = List.of("name", "version", "author", "description", "colors");
    private static final List<String> KEYS = Stream.of(
                    List.of("extends"), HEADER, RigPlanner.KEYS, List.of("melee", "opponents"))
            .flatMap(List::stream)
            .toList();
    private static final int MAX_OPPONENTS = 10_000;
    private static final int MAX_OPPONENT_NAME = 256;

    private final Node root;
    private final Catalog catalog;
    private final @Nullable Challenge challenge;
    private final Identity identity;
    private final Plan plan;

    Loadout(Node root, Catalog catalog) {
        this(root, catalog, null);
    }

    private Loadout(Node root, Catalog catalog, @Nullable Challenge challenge) {
        this.root = root;
        this.catalog = catalog;
        this.challenge = challenge;
        root.allowOnly(KEYS, "a loadout");
        identity = challenge == null ? Identity.of(root) : challenge.apply(Identity.of(root));
        plan = new Plan(
                rig(Node.emptyTable(root.where()), "a loadout"),
                root.get("melee").map(table -> rig(table, "melee")),
                opponents(),
                Colours.of(root.get("colors").orElse(Node.emptyTable(""))));
    }

    private Map<String, RigPlan> opponents() {
        Node opponents = root.child("opponents");
        if (opponents.table("opponents").size() > MAX_OPPONENTS) {
            throw opponents.error("there are more than the limit of " + MAX_OPPONENTS + " opponents");
        }
        Map<String, RigPlan> rigs = new TreeMap<>();
        opponents.table("opponents").forEach((typed, table) -> {
            String name = typed.strip().replaceAll("\\s+", " ");
            if (!name.contains(".") || name.length() > MAX_OPPONENT_NAME) {
                throw table.error("\"" + typed + "\" is not a robot's full name; write it in quotes, as in"
                        + " [opponents.\"sample.Walls\"]");
            }
            if (rigs.put(name, rig(table, "opponents.\"" + typed + "\"")) != null) {
                throw table.error("the opponent \"" + name + "\" has two tables");
            }
        });
        return rigs;
    }

    private RigPlan rig(Node table, String what) {
        table.allowOnly(RigPlanner.KEYS, what);
        RigPlan rig = new RigPlanner(catalog, root.only(RigPlanner.KEYS).overlaidWith(table)).plan();
        return challenge == null ? rig : challenge.apply(rig);
    }

    /** Reads what {@link #toToml} wrote. */
    public static Loadout parse(String toml, String source, Catalog catalog) {
        return new Loadout(TomlText.parse(toml, source), catalog);
    }

    public Identity identity() {
        return identity;
    }

    public Plan plan() {
        return plan;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Loadout in(Optional<Challenge> form) {
        return form.isEmpty() ? this : new Loadout(root, catalog, form.get());
    }

    /** This loadout with plain values merged over it, as a file that extends it would do. */
    public Loadout with(Map<String, ?> changes) {
        return new Loadout(root.overlaidWith(Node.of(changes, root.where())), catalog, challenge);
    }

    /** Every part that the robot can mount, those in lineups included. */
    public List<PartPlan> parts() {
        Set<PartPlan> parts = new LinkedHashSet<>();
        Stream.of(Stream.of(plan.base()), plan.melee().stream(), plan.opponents().values().stream())
                .flatMap(Function.identity())
                .flatMap(rig -> rig.parts().stream())
                .forEach(part -> collect(part, parts));
        return List.copyOf(parts);
    }

    /** A part by the name that the loadout gives it; the top level's, where opponents' tables differ. */
    public PartPlan part(String name) {
        List<PartPlan> parts = parts();
        return parts.stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UserError("the loadout has no part \"" + name + "\""
                        + Spelling.hint(name, parts.stream().map(PartPlan::name).toList())));
    }

    private static void collect(PartPlan part, Set<PartPlan> parts) {
        if (parts.add(part)) {
            part.settings().forEach(value -> value.parts().forEach(inner -> collect(inner, parts)));
        }
    }

    public List<ExtensionInfo> extensions() {
        return parts().stream()
                .map(PartPlan::id)
                .distinct()
                .sorted()
                .map(catalog::get)
                .toList();
    }

    /** As one file that extends nothing, with the default of every setting filled in. */
    public String toToml() {
        RigPlanner base = new RigPlanner(catalog, root);
        base.plan();
        Map<String, Node> ordered = new LinkedHashMap<>();
        for (String key : KEYS.subList(1, KEYS.size())) {
            (key.equals("settings") ? Optional.of(base.filledSettings()) : root.get(key))
                    .ifPresent(node -> ordered.put(key, node));
        }
        return TomlText.document(new Node(ordered, ""));
    }
}
