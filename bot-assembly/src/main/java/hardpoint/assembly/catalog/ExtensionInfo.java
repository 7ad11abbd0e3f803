package hardpoint.assembly.catalog;

import hardpoint.api.Arena;
import hardpoint.api.FirePower;
import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Movement;
import hardpoint.api.Radar;
import hardpoint.api.Tactic;
import hardpoint.api.TargetChoice;
import hardpoint.plan.SettingSpec;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pf4j.ExtensionPoint;

/**
 * One extension that a plugin offers.
 *
 * @param plugin the id of its PF4J plugin
 */
public record ExtensionInfo(
        String id,
        String summary,
        Class<?> type,
        String plugin,
        Optional<Class<?>> settingsType,
        List<SettingSpec> settings) {
    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*");
    /** The extension points that a loadout has a key for. */
    private static final List<Class<?>> LOADOUT_POINTS =
            List.of(Gun.class, Movement.class, FirePower.class, Radar.class, TargetChoice.class, Tactic.class);

    public static boolean isValidId(String id) {
        return ID.matcher(id).matches();
    }

    /** Reads an extension's annotations. Throws IllegalArgumentException if they are wrong. */
    static ExtensionInfo of(Class<?> type, String plugin) {
        Id id = type.getAnnotation(Id.class);
        if (id == null || !isValidId(id.value())) {
            throw new IllegalArgumentException("it needs an @Id of lower-case letters, digits and hyphens");
        }
        Optional<Class<?>> settings = Arrays.stream(type.getDeclaredConstructors())
                .flatMap(constructor -> Arrays.stream(constructor.getParameterTypes()))
                .filter(parameter -> parameter.isRecord() && parameter != Arena.class)
                .findFirst();
        List<SettingSpec> specs = settings.map(SettingSpec::of).orElse(List.of());
        // A default that does not parse is better found now than when a loadout first leaves it out.
        specs.forEach(SettingSpec::byDefault);
        return new ExtensionInfo(id.value(), id.summary(), type, plugin, settings, specs);
    }

    /** Its extension point in words, such as "fire power". */
    public String kind() {
        Stream<Class<?>> declared = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Arrays.stream(owner.getInterfaces()))
                .filter(ExtensionPoint.class::isAssignableFrom);
        Class<?> point = Stream.concat(LOADOUT_POINTS.stream().filter(known -> known.isAssignableFrom(type)), declared)
                .findFirst()
                .orElse(ExtensionPoint.class);
        return inWords(point);
    }

    public static String inWords(Class<?> point) {
        return point.getSimpleName().replaceAll("(?<=.)([A-Z])", " $1").toLowerCase(Locale.ROOT);
    }
}
