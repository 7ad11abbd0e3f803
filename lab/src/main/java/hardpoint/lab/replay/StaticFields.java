package hardpoint.lab.replay;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compares the static fields of two copies of some classes, and all that they lead to. In doubt, they differ. */
final class StaticFields {

    private static final Set<Class<?>> BASES_WITHOUT_STATE = Set.of(Object.class, Record.class, Enum.class);

    private final IdentityHashMap<Object, Object> paired = new IdentityHashMap<>();

    private StaticFields() {}

    /** @param copies loads the other copy of each class */
    static boolean areAlike(List<Class<?>> classes, ClassLoader copies) {
        StaticFields comparison = new StaticFields();
        try {
            for (Class<?> type : classes) {
                if (!comparison.fieldsAlike(type, null, copies.loadClass(type.getName()), null)) {
                    return false;
                }
            }
            return true;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | StackOverflowError unreadable) {
            return false;
        }
    }

    /** Compares the fields that one class declares: the static ones if there are no objects. */
    private boolean fieldsAlike(Class<?> type, @Nullable Object one, Class<?> copy, @Nullable Object other)
            throws ReflectiveOperationException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (one == null)) {
                Field twin = copy.getDeclaredField(field.getName());
                field.setAccessible(true);
                twin.setAccessible(true);
                if (!alike(field.get(one), twin.get(other))) {
                    return false;
                }
            }
        }
        return true;
    }

    @SuppressWarnings("ReferenceEquality") // An object that is met twice must meet the same copy twice.
    private boolean alike(@Nullable Object one, @Nullable Object other) throws ReflectiveOperationException {
        if (one == null || other == null || one == other) {
            return one == other;
        }
        if (paired.putIfAbsent(one, other) != null) {
            return paired.get(one) == other;
        }
        // Of the JDK's classes only the contents can be read.
        if (one.getClass().getModule().isNamed() || one.getClass().isArray()) {
            Object[] ours = contents(one);
            Object[] theirs = contents(other);
            if (ours == null || theirs == null) {
                return Objects.deepEquals(one, other)
                        || (one instanceof Pattern && one.toString().equals(other.toString()));
            }
            boolean alike = ours.length == theirs.length;
            for (int index = 0; alike && index < ours.length; index++) {
                alike = alike(ours[index], theirs[index]);
            }
            return alike;
        }
        if (one instanceof Enum<?> constant && !constant.name().equals(((Enum<?>) other).name())) {
            return false;
        }
        Class<?> copy = other.getClass();
        // A lambda's class has another name in each copy.
        boolean alike = one.getClass().isHidden()
                ? copy.isHidden()
                : one.getClass().getName().equals(copy.getName());
        for (Class<?> type = one.getClass();
                alike && !BASES_WITHOUT_STATE.contains(type);
                type = type.getSuperclass()) {
            alike = fieldsAlike(type, one, copy, other);
            copy = copy.getSuperclass();
        }
        return alike;
    }

    private static Object @Nullable [] contents(Object value) {
        if (value instanceof Map<?, ?> map) {
            return new Object[] {map.keySet().toArray(), map.values().toArray()};
        }
        return value instanceof Collection<?> items ? items.toArray() : value instanceof Object[] array ? array : null;
    }
}
