package hardpoint.assembly.loadout;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.Variant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A loadout, merged and checked. Immutable. */
public final class Loadout {
    private static final List<String> HEADER =
            List.of("name", "version", "author", "description", "colors", "keep-memory", PartPlan.HOSTED);
    private static final List<String> KEYS = Stream.of(
                    List.of("extends"), HEADER, PartSetPlanner.KEYS, List.of("team", "melee", "opponents"))
            .flatMap(List::stream)
            .toList();
    private static final List<String> OPPONENT_KEYS = Stream.concat(
                    PartSetPlanner.KEYS.stream(), Stream.of("memory", "expect"))
            .toList();
    private static final int MAX_MEMORY_BYTES = 16 << 20;
    private static final int MAX_OPPONENTS = 10_000;
    private static final int MAX_OPPONENT_NAME = 256;

    private final TomlNode root;
    private final Catalog catalog;
    private final @Nullable Challenge challenge;
    private final RobotIdentity identity;
    private final Plan plan;
    private final List<Loadout> members;

    Loadout(TomlNode root, Catalog catalog) {
        this(root, catalog, null);
    }

    private Loadout(TomlNode root, Catalog catalog, @Nullable Challenge challenge) {
        this.root = root;
        this.catalog = catalog;
        this.challenge = challenge;
        root.allowOnly(KEYS, "a loadout");
        identity = challenge == null ? RobotIdentity.of(root) : challenge.apply(RobotIdentity.of(root));
        plan = new Plan(
                partSet(TomlNode.emptyTable(root.where()), PartSetPlanner.KEYS, "a loadout"),
                root.get("melee").map(table -> partSet(table, PartSetPlanner.KEYS, "melee")),
                opponents(),
                Colours.of(root.get("colors").orElse(TomlNode.emptyTable(""))),
                root.get("keep-memory")
                        .map(flag -> flag.as(Boolean.class, "keep-memory", "true or false"))
                        .orElse(false));
        members = root.get("team").isPresent() ? membersOfTeam() : List.of();
    }

    /** Copies share one class, which is named after the team. */
    private List<Loadout> membersOfTeam() {
        Map<TomlNode, Loadout> distinct = new HashMap<>();
        return TeamTable.members(root).stream()
                .map(member -> distinct.computeIfAbsent(
                        member,
                        unused -> new Loadout(
                                member.without("team")
                                        .overlaidWith(root.only(List.of("version", "author", "description")))
                                        .with(
                                                "name",
                                                new TomlNode(
                                                        identity.memberName(distinct.size() + 1),
                                                        root.required("name").where())),
                                catalog,
                                challenge)))
                .toList();
    }

    /** A team's robots, the leader first; empty if this is one robot. */
    public List<Loadout> members() {
        return members;
    }

    private Map<String, Variant> opponents() {
        TomlNode opponents = root.child("opponents");
        if (opponents.table("opponents").size() > MAX_OPPONENTS) {
            throw opponents.error("there are more than the limit of " + MAX_OPPONENTS + " opponents");
        }
        Map<String, Variant> variants = new TreeMap<>();
        opponents.table("opponents").forEach((name, table) -> {
            if (!name.contains(".") || name.length() > MAX_OPPONENT_NAME) {
                throw table.error("\"" + name + "\" is not a robot's full name; write it in quotes, as in"
                        + " [opponents.\"sample.Walls\"]");
            }
            variants.put(name, variant(table, "opponents.\"" + name + "\""));
        });
        if (variants.values().stream()
                        .mapToLong(variant -> variant.memory().length)
                        .sum()
                > MAX_MEMORY_BYTES) {
            throw opponents.error("the memories come to more than the limit of " + (MAX_MEMORY_BYTES >> 20) + " MB");
        }
        return variants;
    }

    private Variant variant(TomlNode table, String what) {
        PartSetPlan partSet = partSet(table, OPPONENT_KEYS, what);
        double expect = table.get("expect").map(Loadout::share).orElse(0.0);
        // A challenge form scores nothing like the share that was seen.
        return new Variant(
                partSet,
                challenge == null ? expect : 0,
                table.get("memory").map(MemoryFile::bytesOf).orElse(new byte[0]));
    }

    private static double share(TomlNode node) {
        double share = node.as(Number.class, "expect", "a number").doubleValue();
        if (!(share >= 0 && share <= 100)) {
            throw node.error("expect = " + TomlText.value(node) + " is out of range: 0 to 100");
        }
        return share;
    }

    private PartSetPlan partSet(TomlNode table, List<String> keys, String what) {
        table.allowOnly(keys, what);
        PartSetPlan partSet = planner(table).plan();
        List<PartPlan> hosted = partSet.parts().stream()
                .flatMap(PartPlan::withInner)
                .filter(PartPlan::isHosted)
                .toList();
        if (!hosted.isEmpty() && root.get(PartPlan.HOSTED).isEmpty()) {
            throw table.error("a part is \"hosted\", but the loadout names no robot to host; add a line such as"
                    + " hosted = \"old/Robot.jar\"");
        }
        List<PartPlan> guns = partSet.gunsWithInner();
        if (guns.size() > 1 && guns.stream().anyMatch(PartPlan::isHosted)) {
            throw table.error("a hosted gun turns and fires by itself, so it must be the only one of the guns");
        }
        return challenge == null ? partSet : challenge.apply(partSet);
    }

    private PartSetPlanner planner(TomlNode table) {
        return new PartSetPlanner(catalog, root.only(PartSetPlanner.KEYS).overlaidWith(table));
    }

    /** Reads what {@link #toToml} wrote. */
    public static Loadout parse(String toml, String source, Catalog catalog) {
        return new Loadout(TomlText.parse(toml, source), catalog);
    }

    public RobotIdentity identity() {
        return identity;
    }

    public Plan plan() {
        return plan;
    }

    public Catalog catalog() {
        return catalog;
    }

    /** Empty also in a loadout that came from no file, such as a recording's. */
    public Optional<Guest> guest() {
        return root.get(PartPlan.HOSTED)
                .map(TomlNode::value)
                .filter(Guest.class::isInstance)
                .map(Guest.class::cast);
    }

    /** The parts under some keys, such as "guns", with all their settings, as plain values for {@link #with}. */
    public Map<String, Object> partsUnder(List<String> keys) {
        TomlNode parts = root.only(keys);
        return parts.with(
                        "settings",
                        new PartSetPlanner(catalog, parts.with("settings", root.child("settings"))).settingsInUse())
                .plainTable();
    }

    public Optional<Challenge> challenge() {
        return Optional.ofNullable(challenge);
    }

    public Loadout in(Optional<Challenge> form) {
        return form.isEmpty() ? this : new Loadout(root, catalog, form.get());
    }

    /** This loadout with plain values merged over it, as a file that extends it would do. */
    public Loadout with(Map<String, ?> changes) {
        return new Loadout(root.overlaidWith(TomlNode.of(changes, root.where())), catalog, challenge);
    }

    /** Plain tables, merged in order as a loadout's are. */
    public static Map<String, Object> merge(List<? extends Map<String, ?>> tables) {
        return tables.stream()
                .map(table -> TomlNode.of(table, ""))
                .reduce(TomlNode.emptyTable(""), TomlNode::overlaidWith)
                .plainTable();
    }

    /** The loadout whose top level is what this one uses against an opponent, with no other table and no memory. */
    public Loadout against(String opponent) {
        TomlNode table = root.child("opponents").child(plan.keyFor(opponent)).only(PartSetPlanner.KEYS);
        return new Loadout(root.without("opponents").without("melee").overlaidWith(table), catalog, challenge);
    }

    /** Every part that the robot can use, those in lineups included. */
    public List<PartPlan> parts() {
        return plan.partSets().stream()
                .flatMap(partSet -> partSet.parts().stream())
                .distinct()
                .flatMap(PartPlan::withInner)
                .distinct()
                .toList();
    }

    /** A part by the name that the loadout gives it; the top level's, where opponents' tables differ. */
    public PartPlan part(String name) {
        List<PartPlan> parts = parts();
        return parts.stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UserError("the loadout has no part \"" + name + "\""
                        + NameSuggestions.hint(
                                name, parts.stream().map(PartPlan::name).toList())));
    }

    public List<ExtensionInfo> extensions() {
        return parts().stream()
                .map(PartPlan::id)
                .distinct()
                .sorted()
                .map(catalog::get)
                .toList();
    }

    /** As one file that extends nothing, with every default filled in. It names none of this machine's folders. */
    public String toToml() {
        return toToml(MemoryFile::portablePath, Guest::portableName);
    }

    /** The same with the full path of each file, so that it loads from any folder of this machine. */
    public String toTomlWithFullPaths() {
        return toToml(MemoryFile::toString, Guest::place);
    }

    private String toToml(Function<MemoryFile, String> pathOf, Function<Guest, String> placeOf) {
        TomlNode settings = topSettings();
        Map<String, TomlNode> opponents = new LinkedHashMap<>();
        root.child("opponents").table("").forEach((name, table) -> {
            TomlNode own = written(table, settings);
            opponents.put(
                    name,
                    own.get("memory").map(TomlNode::value).orElse("") instanceof MemoryFile memory
                            ? own.with("memory", new TomlNode(pathOf.apply(memory), ""))
                            : own);
        });
        TomlNode whole = root.with("settings", settings.changesFrom(PartSetPlanner.impliedSettings(settings)))
                .with("opponents", new TomlNode(opponents, ""));
        Map<String, TomlNode> ordered = new LinkedHashMap<>();
        for (String key : KEYS.subList(1, KEYS.size())) {
            whole.get(key).ifPresent(node -> ordered.put(key, key.equals("melee") ? written(node, settings) : node));
        }
        root.get("team").ifPresent(team -> ordered.put("team", TeamTable.written(team)));
        guest().ifPresent(guest -> ordered.put(PartPlan.HOSTED, new TomlNode(placeOf.apply(guest), "")));
        return TomlText.document(new TomlNode(ordered, ""));
    }

    /** Where a table makes a part from another plugin, the defaults that this plugin would refuse are left out. */
    private TomlNode topSettings() {
        TomlNode top = planner(TomlNode.emptyTable(root.where())).allSettings();
        List<TomlNode> tables = Stream.concat(
                        root.get("melee").stream(), root.child("opponents").table("").values().stream())
                .toList();
        for (TomlNode table : tables) {
            Map<String, TomlNode> own =
                    planner(table).allSettings().only(top.table("").keySet()).table("");
            for (Map.Entry<String, TomlNode> part : own.entrySet()) {
                top = top.with(
                        part.getKey(),
                        top.child(part.getKey()).only(part.getValue().table("").keySet()));
            }
        }
        return top;
    }

    /** An opponent's or the melee's table, with the settings in which it differs from the top level. */
    private TomlNode written(TomlNode table, TomlNode topSettings) {
        TomlNode settings = planner(table).allSettings();
        TomlNode changes =
                settings.changesFrom(PartSetPlanner.impliedSettings(settings).overlaidWith(topSettings));
        return changes.table("").isEmpty() ? table.without("settings") : table.with("settings", changes);
    }
}
