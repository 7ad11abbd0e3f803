package hardpoint.testkit;

import hardpoint.api.Lineup;
import hardpoint.plan.SettingSpec;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.pf4j.ExtensionPoint;

/** Settings records filled with their declared defaults. */
public final class Defaults {
    private Defaults() {}

    public static <S extends Record> S of(Class<S> settings) {
        return of(settings, Map.of());
    }

    /**
     * With some fields changed, named as a loadout names them. A map changes the named numbers of a list. A lineup has
     * no default here, so it must be given.
     */
    public static <S extends Record> S of(Class<S> settings, Map<String, ?> changes) {
        List<SettingSpec> specs = SettingSpec.of(settings);
        if (!specs.stream().map(SettingSpec::key).toList().containsAll(changes.keySet())) {
            throw new IllegalArgumentException(settings.getName() + " lacks one of " + changes.keySet());
        }
        Class<?>[] types = Arrays.stream(settings.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            return settings.getDeclaredConstructor(types)
                    .newInstance(specs.stream()
                            .map(spec -> changes.containsKey(spec.key())
                                    ? changed(spec, changes.get(spec.key()))
                                    : value(spec))
                            .toArray());
        } catch (ReflectiveOperationException problem) {
            throw new IllegalArgumentException("cannot make " + settings.getName(), problem);
        }
    }

    /** A lineup of one extension, made afresh each time. */
    public static <T extends ExtensionPoint> Lineup<T> lineup(Supplier<T> factory) {
        return new Lineup<>() {
            @Override
            public List<String> names() {
                return List.of("under-test");
            }

            @Override
            public List<T> create() {
                return List.of(factory.get());
            }
        };
    }

    private static Object changed(SettingSpec spec, Object change) {
        if (!(change instanceof Map<?, ?> table)) {
            return change;
        }
        List<Object> numbers = new ArrayList<>((List<?>) spec.byDefault());
        table.forEach((name, number) -> {
            int index = spec.names().indexOf(String.valueOf(name));
            if (index < 0) {
                throw new IllegalArgumentException(spec.key() + " has no number named " + name);
            }
            numbers.set(index, ((Number) number).doubleValue());
        });
        return List.copyOf(numbers);
    }

    private static Object value(SettingSpec spec) {
        return switch (spec.kind()) {
            case WHOLE -> ((Long) spec.byDefault()).intValue();
            case CHOICE -> spec.type().getEnumConstants()[spec.choices().indexOf((String) spec.byDefault())];
            case LINEUP -> throw new IllegalArgumentException(spec.key() + " is a lineup, and must be given");
            default -> spec.byDefault();
        };
    }
}
