package hardpoint.assembly.loadout;

import hardpoint.api.FirePower;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Radar;
import hardpoint.api.Tactic;
import hardpoint.api.TargetChoice;
import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.SettingSpec;
import hardpoint.plan.SettingValue;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pf4j.ExtensionPoint;

/** Turns the part keys and settings of one table of a loadout into a part set, checking each against the catalog. */
final class PartSetPlanner {
    static final List<String> KEYS = List.of("guns", "movement", "power", "radar", "target", "tactics", "settings");
    private static final String PLUGIN = "plugin";
    private static final int MAX_PARTS = 64;
    private static final double STEADY_POWER = 1;

    private final Catalog catalog;
    private final TomlNode table;
    private final TomlNode settings;
    private final Map<String, PartPlan> planned = new LinkedHashMap<>();
    private final Set<String> beingPlanned = new HashSet<>();

    PartSetPlanner(Catalog catalog, TomlNode table) {
        this.catalog = catalog;
        this.table = table;
        settings = table.child("settings");
    }

    PartSetPlan plan() {
        PartSetPlan partSet = new PartSetPlan(
                parts(table.required("guns"), "guns", Gun.class),
                single("movement", Movement.class),
                single("power", FirePower.class),
                single("radar", Radar.class),
                single("target", TargetChoice.class),
                parts(table.required("tactics"), "tactics", Tactic.class),
                STEADY_POWER);
        if (partSet.guns().isEmpty()) {
            throw table.required("guns").error("guns must name at least one gun");
        }
        // Settings that this part set does not use may serve another, and a typo in them is as much a typo.
        settings.table("settings").forEach((name, node) -> part(name, node, ExtensionPoint.class));
        return partSet;
    }

    /** The settings of every part that the table uses or has settings for, with defaults filled in. */
    TomlNode allSettings() {
        plan();
        return plannedSettings();
    }

    /** The same for the parts that it uses. The table may be a fragment, which leaves some parts to another loadout. */
    TomlNode settingsInUse() {
        Map<String, TomlNode> filled = new LinkedHashMap<>();
        for (TomlNode node : table.only(KEYS).without("settings").table("").values()) {
            for (TomlNode name : node.value() instanceof List ? node.list("") : List.of(node)) {
                PartSetPlanner planner = new PartSetPlanner(catalog, table);
                try {
                    planner.part(name.text(""), name, ExtensionPoint.class);
                } catch (UserError incomplete) {
                    // The part is checked again, and any fault reported, once the table has been merged.
                    continue;
                }
                filled.putAll(planner.plannedSettings().table(""));
            }
        }
        return new TomlNode(filled, table.where());
    }

    private TomlNode plannedSettings() {
        Map<String, Object> filled = new LinkedHashMap<>();
        planned.forEach((name, part) -> {
            Map<String, Object> values = new LinkedHashMap<>(Map.of(PLUGIN, part.id()));
            List<SettingSpec> specs = catalog.get(part.id()).settings();
            for (int index = 0; index < specs.size(); index++) {
                SettingSpec spec = specs.get(index);
                values.put(
                        spec.key(),
                        SettingValues.written(
                                spec,
                                part.settings().get(index),
                                memberDefaults(spec, specs, part.settings()).keySet().stream()
                                        .toList()));
            }
            filled.put(name, values);
        });
        return TomlNode.of(filled, table.where());
    }

    /** What holds for these parts when nothing is said: each is the plugin of its name. */
    static TomlNode impliedSettings(TomlNode settings) {
        Map<String, Object> implied = new LinkedHashMap<>();
        settings.table("").keySet().forEach(name -> implied.put(name, Map.of(PLUGIN, name)));
        return TomlNode.of(implied, "");
    }

    private Optional<PartPlan> single(String key, Class<?> point) {
        TomlNode node = table.required(key);
        return Optional.of(part(node.text(key), node, point));
    }

    private List<PartPlan> parts(TomlNode list, String what, Class<?> point) {
        if (list.list(what).size() > MAX_PARTS) {
            throw list.error(what + " names more than the limit of " + MAX_PARTS + " parts");
        }
        List<PartPlan> parts = new ArrayList<>();
        for (TomlNode item : list.list(what)) {
            PartPlan part = part(item.text("each of " + what), item, point);
            if (parts.contains(part)) {
                throw item.error(
                        what + " names \"" + part.name() + "\" twice; for a second instance, give it a settings"
                                + " table of its own with plugin = \"" + part.id() + "\"");
            }
            parts.add(part);
        }
        return parts;
    }

    private PartPlan part(String name, TomlNode mention, Class<?> point) {
        TomlNode own = settings.child(name);
        ExtensionInfo extension = extension(name, own.get(PLUGIN), mention, point);
        PartPlan part = planned.get(name);
        if (part != null) {
            return part;
        }
        if (!ExtensionInfo.isValidId(name.toLowerCase(Locale.ROOT).replace('_', '-')) || name.length() > MAX_PARTS) {
            throw mention.error(
                    "the name \"" + name + "\" must be up to " + MAX_PARTS + " letters, digits and hyphens");
        }
        if (!beingPlanned.add(name)) {
            throw mention.error("\"" + name + "\" lists itself among its own parts");
        }
        own.allowOnly(
                Stream.concat(extension.settings().stream().map(SettingSpec::key), Stream.of(PLUGIN))
                        .toList(),
                "settings." + name);
        List<SettingValue> values = new ArrayList<>();
        for (SettingSpec spec : extension.settings()) {
            boolean byMembers = spec.declared().forMembersOf().length > 0
                    && own.get(spec.key())
                            .filter(node -> node.value() instanceof List)
                            .isEmpty();
            values.add(
                    byMembers
                            ? memberNumbers(
                                    spec,
                                    own.child(spec.key()),
                                    name,
                                    memberDefaults(spec, extension.settings(), values))
                            : value(extension, spec, own, name));
        }
        part = new PartPlan(
                name, extension.id(), extension.type().isAnnotationPresent(Singleton.class), List.copyOf(values));
        planned.put(name, part);
        return part;
    }

    private SettingValue value(ExtensionInfo extension, SettingSpec spec, TomlNode own, String name) {
        TomlNode node = own.get(spec.key())
                .orElseGet(() -> TomlNode.of(
                        spec.byDefault(), "the default in " + extension.type().getName()));
        return new SettingValue(
                SettingValues.numbers(spec, node, name),
                spec.kind() == SettingSpec.Kind.LINEUP ? lineup(spec, node, name + "." + spec.key()) : List.of());
    }

    /** The table may name parts that are not members, since a loadout that drops a member inherits its number. */
    private SettingValue memberNumbers(SettingSpec spec, TomlNode table, String name, Map<String, Double> defaults) {
        String what = name + "." + spec.key();
        table.without(SettingValues.OTHERS).allowOnly(names(ExtensionPoint.class), what);
        return new SettingValue(
                SettingValues.named(spec, table, what, List.copyOf(defaults.keySet()), List.copyOf(defaults.values())),
                List.of());
    }

    /** The members that a setting has a number for, each with its default. */
    private static Map<String, Double> memberDefaults(
            SettingSpec spec, List<SettingSpec> specs, List<SettingValue> values) {
        Map<String, Double> defaults = new LinkedHashMap<>();
        List<String> keys = specs.stream().map(SettingSpec::key).toList();
        String[] lineups = spec.declared().forMembersOf();
        for (int lineup = 0; lineup < lineups.length; lineup++) {
            for (PartPlan member : values.get(keys.indexOf(lineups[lineup])).parts()) {
                defaults.put(member.name(), (Double) ((List<?>) spec.byDefault()).get(lineup));
            }
        }
        return defaults;
    }

    private List<PartPlan> lineup(SettingSpec spec, TomlNode list, String what) {
        List<PartPlan> parts = parts(list, what, spec.type());
        for (PartPlan part : parts) {
            for (Class<?> refused : spec.declared().refuses()) {
                if (refused.isAssignableFrom(catalog.get(part.id()).type())) {
                    throw list.error(what + " cannot list \"" + part.name() + "\": it cannot run a "
                            + ExtensionInfo.inWords(spec.type()) + " that implements " + refused.getSimpleName());
                }
            }
        }
        return parts;
    }

    private ExtensionInfo extension(String name, Optional<TomlNode> alias, TomlNode mention, Class<?> point) {
        String id = alias.map(node -> node.text(PLUGIN)).orElse(name);
        String wanted = point == ExtensionPoint.class ? PLUGIN : ExtensionInfo.inWords(point);
        ExtensionInfo extension = catalog.find(id)
                .orElseThrow(() -> alias.orElse(mention)
                        .error("unknown " + wanted + " \"" + id + "\"" + NameSuggestions.hint(id, names(point))));
        if (!point.isAssignableFrom(extension.type())) {
            throw mention.error("\"" + name + "\" is a " + extension.kind() + ", not a " + wanted);
        }
        return extension;
    }

    private List<String> names(Class<?> point) {
        Stream<String> ids = catalog.all().stream()
                .filter(each -> point.isAssignableFrom(each.type()))
                .map(ExtensionInfo::id);
        Stream<String> aliases = settings.table("settings").keySet().stream()
                .filter(name -> settings.child(name).get(PLUGIN).isPresent());
        return Stream.concat(ids, aliases).toList();
    }
}
