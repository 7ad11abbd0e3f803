package hardpoint.plan;

import hardpoint.api.Lineup;
import hardpoint.api.Setting;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One field of a settings record, read by reflection, so only outside the robot. Its values are as a loadout holds
 * them: a Long, Double, Boolean or String, or a List of Doubles or Strings.
 *
 * @param type the field's class or, for a lineup, the extension point that it lists
 */
public record SettingSpec(String key, Kind kind, Class<?> type, Setting declared) {
    /** The types that a setting can have. */
    public enum Kind {
        WHOLE,
        NUMBER,
        FLAG,
        CHOICE,
        NUMBERS,
        LINEUP
    }

    /** The settings of a record, in order. Throws IllegalArgumentException if one is wrongly declared. */
    public static List<SettingSpec> of(Class<?> settings) {
        List<SettingSpec> specs = new ArrayList<>();
        for (RecordComponent field : settings.getRecordComponents()) {
            SettingSpec spec = of(field).checked();
            for (String lineup : spec.declared.forMembersOf()) {
                if (specs.stream().noneMatch(earlier -> earlier.kind == Kind.LINEUP && earlier.key.equals(lineup))) {
                    throw new IllegalArgumentException(
                            "setting " + spec.key + " needs the lineup " + lineup + " before it");
                }
            }
            specs.add(spec);
        }
        return List.copyOf(specs);
    }

    private static SettingSpec of(RecordComponent field) {
        String key = field.getName().replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
        Setting declared = field.getAnnotation(Setting.class);
        if (declared == null) {
            throw new IllegalArgumentException("setting " + key + " has no @Setting");
        }
        Class<?> type = field.getType();
        Class<?> element = field.getGenericType() instanceof ParameterizedType generic
                        && generic.getActualTypeArguments()[0] instanceof Class<?> argument
                ? argument
                : Object.class;
        if (type == Lineup.class) {
            return new SettingSpec(key, Kind.LINEUP, element, declared);
        }
        Kind kind = type.isEnum()
                ? Kind.CHOICE
                : type == List.class && element == Double.class
                        ? Kind.NUMBERS
                        : Map.of(int.class, Kind.WHOLE, double.class, Kind.NUMBER, boolean.class, Kind.FLAG)
                                .get(type);
        if (kind == null) {
            throw new IllegalArgumentException(
                    "setting " + key + " must be an int, double, boolean, enum, List<Double> or Lineup");
        }
        return new SettingSpec(key, kind, type, declared);
    }

    public Object byDefault() {
        String text = declared.byDefault().strip();
        List<String> items = text.isEmpty() ? List.of() : List.of(text.split("\\s*,\\s*"));
        return switch (kind) {
            case WHOLE -> Long.valueOf(text);
            case NUMBER -> Double.valueOf(text);
            case FLAG -> text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
            case CHOICE -> spell(text);
            case NUMBERS -> items.stream().map(Double::valueOf).toList();
            case LINEUP -> items;
        };
    }

    /** An enum's constants as a loadout spells them. */
    public List<String> choices() {
        return constants(type).toList();
    }

    /** The name of each number of a list, or none. */
    public List<String> names() {
        return Arrays.stream(declared.names()).flatMap(SettingSpec::constants).toList();
    }

    /** A value as it is best written in a loadout: a list whose numbers have names becomes a table of them all. */
    public Object byName(Object value) {
        return byName(names(), value);
    }

    /** The same with these names. Numbers that a short list lacks are 0. */
    public static Object byName(List<String> names, Object value) {
        if (names.isEmpty() || !(value instanceof List<?> numbers)) {
            return value;
        }
        Map<String, Object> table = new LinkedHashMap<>();
        for (int index = 0; index < names.size(); index++) {
            table.put(names.get(index), index < numbers.size() ? numbers.get(index) : 0.0);
        }
        return table;
    }

    private SettingSpec checked() {
        List<String> names = names();
        if (!names.isEmpty()
                && (kind != Kind.NUMBERS
                        || ((List<?>) byDefault()).size() != names.size()
                        || Set.copyOf(names).size() != names.size())) {
            throw new IllegalArgumentException("setting " + key + " has " + names.size()
                    + " names; they must all differ, and it must be a List<Double> whose default is as long");
        }
        int lineups = declared.forMembersOf().length;
        if (lineups > 0 && (kind != Kind.NUMBERS || ((List<?>) byDefault()).size() != lineups)) {
            throw new IllegalArgumentException("setting " + key + " is for the members of " + lineups
                    + " lineups, so it must be a List<Double> whose default is as long");
        }
        if (declared.refuses().length > 0 && kind != Kind.LINEUP) {
            throw new IllegalArgumentException("setting " + key + " refuses types, so it must be a Lineup");
        }
        return this;
    }

    private static Stream<String> constants(Class<?> type) {
        return Arrays.stream(type.getEnumConstants()).map(constant -> spell(((Enum<?>) constant).name()));
    }

    private static String spell(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
