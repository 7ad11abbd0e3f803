package hardpoint.assembly.loadout;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.plan.PartPlan;
import hardpoint.plan.SettingSpec;
import hardpoint.plan.SettingValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Checks a loadout's value against a setting's declaration. Lineups are the planner's to check. */
public final class SettingValues {
    /** In a table of named numbers, the key for all that it does not name. */
    static final String OTHERS = "others";

    private SettingValues() {}

    static List<Double> numbers(SettingSpec spec, TomlNode node, String owner) {
        String what = owner + "." + spec.key();
        return switch (spec.kind()) {
            case WHOLE -> List.of(inRange(spec, node, what, node.as(Long.class, what, "a whole number")));
            case NUMBER -> List.of(number(spec, node, what));
            case FLAG -> List.of(node.as(Boolean.class, what, "true or false") ? 1.0 : 0.0);
            case CHOICE -> List.of(choice(spec, node, what));
            case NUMBERS ->
                node.value() instanceof Map && !spec.names().isEmpty()
                        ? table(spec, node, what)
                        : list(spec, node, what);
            case LINEUP -> List.of();
        };
    }

    private static List<Double> table(SettingSpec spec, TomlNode table, String what) {
        List<String> names = spec.names();
        table.without(OTHERS).allowOnly(names, what);
        return named(spec, table, what, names, list(spec, TomlNode.of(spec.byDefault(), table.where()), what));
    }

    /** Numbers that the table does not name come from {@link #OTHERS}, the list that it was merged over, or the defaults. */
    static List<Double> named(
            SettingSpec spec, TomlNode table, String what, List<String> names, List<Double> defaults) {
        List<Double> below =
                table.listBelow().map(list -> list(spec, list, what)).orElse(List.of());
        return IntStream.range(0, names.size())
                .mapToObj(index -> table.get(names.get(index))
                        .or(() -> table.get(OTHERS))
                        .map(node -> number(spec, node, what + "." + names.get(index)))
                        .orElse((index < below.size() ? below : defaults).get(index)))
                .toList();
    }

    /** A checked value as a loadout spells it. */
    static Object written(SettingSpec spec, SettingValue value, List<String> members) {
        List<Double> numbers = value.numbers();
        return switch (spec.kind()) {
            case WHOLE -> numbers.get(0).longValue();
            case NUMBER -> numbers.get(0);
            case FLAG -> numbers.get(0) != 0;
            case CHOICE -> spec.choices().get(numbers.get(0).intValue());
            case NUMBERS -> members.isEmpty() ? spec.byName(numbers) : SettingSpec.byName(members, numbers);
            case LINEUP -> value.parts().stream().map(PartPlan::name).toList();
        };
    }

    private static List<Double> list(SettingSpec spec, TomlNode node, String what) {
        List<TomlNode> items = node.list(what);
        int length = ((List<?>) spec.byDefault()).size();
        if ((spec.declared().fixedLength() || !spec.names().isEmpty()) && items.size() != length) {
            throw node.error(what + " must list " + length + " numbers, not " + items.size());
        }
        return items.stream().map(item -> number(spec, item, what)).toList();
    }

    private static double choice(SettingSpec spec, TomlNode node, String what) {
        String typed = node.text(what);
        int index = spec.choices().indexOf(typed);
        if (index < 0) {
            throw node.error(what + " cannot be \"" + typed + "\"" + NameSuggestions.hint(typed, spec.choices()));
        }
        return index;
    }

    private static double number(SettingSpec spec, TomlNode node, String what) {
        return inRange(spec, node, what, node.as(Number.class, what, "a number"));
    }

    private static double inRange(SettingSpec spec, TomlNode node, String what, Number number) {
        double value = number.doubleValue();
        boolean fits = spec.kind() == SettingSpec.Kind.WHOLE ? value == (int) value : Double.isFinite(value);
        if (!fits || value < spec.declared().min() || value > spec.declared().max()) {
            throw node.error(what + " = " + TomlText.value(node) + " is out of range: " + range(spec));
        }
        return value;
    }

    /** What a setting accepts, in words. */
    public static String range(SettingSpec spec) {
        String bounds =
                bound(spec.declared().min()) + " to " + bound(spec.declared().max());
        return switch (spec.kind()) {
            case WHOLE, NUMBER -> bounds;
            case NUMBERS -> "each " + bounds;
            case FLAG -> "true, false";
            case CHOICE -> String.join(", ", spec.choices());
            case LINEUP -> ExtensionInfo.inWords(spec.type()) + " ids";
        };
    }

    private static String bound(double bound) {
        return Double.isFinite(bound)
                ? BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString()
                : "any";
    }
}
