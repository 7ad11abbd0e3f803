package hardpoint.lab.replay;

import com.google.common.reflect.TypeToken;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.plan.PartPlan;
import hardpoint.plan.SettingSpec;
import hardpoint.plan.Wiring;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Checks the parts in lineups, which the kernel never sees. A fault of one becomes a fault of the part that lists it,
 * and names both. A NaN would otherwise pass as some guess factor.
 */
final class LineupChecks {
    private final Set<String> names = new HashSet<>();

    LineupChecks(Loadout loadout) {
        Set<String> listedByClass = new HashSet<>();
        for (PartPlan part : loadout.parts()) {
            List<SettingSpec> specs = loadout.catalog().get(part.id()).settings();
            for (int index = 0; index < specs.size(); index++) {
                Set<String> group = specs.get(index).type().isInterface() ? names : listedByClass;
                part.settings().get(index).parts().forEach(inner -> group.add(inner.name()));
            }
        }
        // A proxy can stand in for an interface only.
        names.removeAll(listedByClass);
    }

    Wiring around(Wiring wiring) {
        return (id, arguments) -> {
            if (!names.contains(arguments.name())) {
                return wiring.create(id, arguments);
            }
            try {
                return checked(arguments.name(), wiring.create(id, arguments));
            } catch (RuntimeException | LinkageError fault) {
                throw new IllegalStateException("\"" + arguments.name() + "\" could not be made", fault);
            }
        };
    }

    @SuppressWarnings("ReferenceEquality") // A proxy must equal itself.
    private static Object checked(String name, Object part) {
        Class<?>[] interfaces = TypeToken.of(part.getClass()).getTypes().interfaces().rawTypes().stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()) && !type.isSealed())
                .toArray(Class<?>[]::new);
        return Proxy.newProxyInstance(part.getClass().getClassLoader(), interfaces, (proxy, method, arguments) -> {
            if (method.getName().equals("equals") && method.getDeclaringClass() == Object.class) {
                return proxy == arguments[0] || part.equals(arguments[0]);
            }
            Object answer;
            try {
                answer = method.invoke(part, arguments);
            } catch (InvocationTargetException thrown) {
                Throwable fault = Objects.requireNonNull(thrown.getCause());
                // A checked exception is part of the method's contract, as when a memory cannot be read.
                throw fault instanceof RuntimeException
                        ? new IllegalStateException("\"" + name + "\" threw " + fault, fault)
                        : fault;
            }
            boolean impossible = answer == null
                    ? method.getReturnType() != void.class
                    : answer instanceof Double number && !Double.isFinite(number);
            // What an author's own interface may answer is for the author to say.
            if (impossible && method.getDeclaringClass().getName().startsWith("hardpoint.")) {
                throw new IllegalStateException("\"" + name + "\" answered " + answer + " from " + method.getName());
            }
            return answer;
        });
    }
}
