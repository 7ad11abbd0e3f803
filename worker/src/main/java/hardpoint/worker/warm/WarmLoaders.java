package hardpoint.worker.warm;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps robots' class loaders from battle to battle, and with them the code that the JIT compiler made. After each
 * battle, their classes are put back as they were before their first use.
 */
public final class WarmLoaders {
    /** Enough for two challengers and a league of usual size. Their compiled code fits the JVM's default cache. */
    private static final int MAX_IDLE = 64;

    private record Warm(String robot, URLClassLoader loader, List<String> statefulClasses) {}

    private final Map<String, List<String>> statefulClassesByJarName = new HashMap<>();
    private final Deque<Warm> idle = new ArrayDeque<>();
    private final List<Warm> fighting = new ArrayList<>();

    /** Installs the JAR rewritten if the robot can be kept warm, and otherwise as it is. */
    public void install(Path original, Path installed) throws IOException {
        try {
            statefulClassesByJarName.put(installed.getFileName().toString(), ResettableJar.write(original, installed));
        } catch (IOException | RuntimeException | StackOverflowError cause) {
            System.err.println(original + " stays cold: " + cause.getMessage());
            Files.copy(original, installed, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Swaps the engine's new, still empty loader for one of an earlier battle. Copies of a robot get one each. */
    public ClassLoader swap(URLClassLoader fresh) throws ReflectiveOperationException {
        String url = fresh.getURLs()[0].toString();
        Optional<List<String>> stateful = statefulClassesByJarName.entrySet().stream()
                .filter(jar -> url.contains(jar.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
        if (stateful.isEmpty()) {
            return fresh;
        }
        String robot = url + field(fresh.getClass(), "fullClassName").get(fresh);
        Warm warm = idle.stream()
                .filter(each -> each.robot.equals(robot))
                .findFirst()
                .orElseGet(() -> new Warm(robot, fresh, stateful.get()));
        idle.remove(warm);
        fighting.add(warm);
        return warm.loader;
    }

    /** Call once the battle's threads have ended. */
    public void resetAfterBattle() throws IOException, ReflectiveOperationException {
        // Asking for a class that the robot never loaded would show it to the engine's security checks.
        Method findLoadedClass = ClassLoader.class.getDeclaredMethod("findLoadedClass", String.class);
        findLoadedClass.setAccessible(true);
        for (Warm warm : fighting) {
            field(warm.loader.getClass(), "robotProxy").set(warm.loader, null);
            for (String name : warm.statefulClasses) {
                if (findLoadedClass.invoke(warm.loader, name) instanceof Class<?> type) {
                    reset(type);
                }
            }
            idle.addFirst(warm);
        }
        fighting.clear();
        while (idle.size() > MAX_IDLE) {
            idle.removeLast().loader.close();
        }
    }

    private static void reset(Class<?> type) throws ReflectiveOperationException {
        try {
            MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .findStatic(type, StaticsRewriter.RESET, MethodType.methodType(void.class))
                    .invokeExact();
        } catch (IllegalAccessException refused) {
            // A class that cannot be linked has never run.
            if (!(refused.getCause() instanceof LinkageError)) {
                throw refused;
            }
        } catch (Throwable problem) {
            throw new ReflectiveOperationException("cannot reset " + type.getName(), problem);
        }
        if (type.isEnum()) {
            // The JDK's own copies of the constants, for valueOf, EnumMap and EnumSet.
            field(Class.class, "enumConstants").set(type, null);
            field(Class.class, "enumConstantDirectory").set(type, null);
        }
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
