package hardpoint.testkit;

import hardpoint.plan.SettingSpec;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Settings records filled with their declared defaults. */
public final class Defaults {
    private Defaults() {}

    public static <S extends Record> S of(Class<S> settings) {
        return of(settings, Map.of());
    }

    /** With some fields changed, named as a loadout names them. A lineup has no default here, so it must be given. */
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
                            .map(spec -> changes.containsKey(spec.key()) ? changes.get(spec.key()) : value(spec))
                            .toArray());
        } catch (ReflectiveOperationException problem) {
            throw new IllegalArgumentException("cannot make " + settings.getName(), problem);
        }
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
