package hardpoint.testkit;

import hardpoint.plan.SettingSpec;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;

/** Settings records filled with their declared defaults. */
public final class Defaults {
    private Defaults() {}

    /** A lineup has no default outside a loadout, so a record that holds one must be made with {@code new}. */
    public static <S extends Record> S of(Class<S> settings) {
        Class<?>[] types = Arrays.stream(settings.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            return settings.getDeclaredConstructor(types)
                    .newInstance(SettingSpec.of(settings).stream()
                            .map(Defaults::value)
                            .toArray());
        } catch (ReflectiveOperationException problem) {
            throw new IllegalArgumentException("cannot make " + settings.getName(), problem);
        }
    }

    private static Object value(SettingSpec spec) {
        return switch (spec.kind()) {
            case WHOLE -> ((Long) spec.byDefault()).intValue();
            case CHOICE -> spec.type().getEnumConstants()[spec.choices().indexOf((String) spec.byDefault())];
            case LINEUP -> throw new IllegalArgumentException(spec.key() + " is a lineup; make the record with new");
            default -> spec.byDefault();
        };
    }
}
