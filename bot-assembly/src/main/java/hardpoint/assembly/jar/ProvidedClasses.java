package hardpoint.assembly.jar;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The classes of the JDK and of Robocode, which never come from a robot's JAR. Names are internal ones. */
final class ProvidedClasses {
    private final ClassLoader loader = ProvidedClasses.class.getClassLoader();
    private final Map<String, Optional<URL>> files = new HashMap<>();

    static boolean isRobocodes(String name) {
        return name.startsWith("robocode/") || name.startsWith("net/sf/robocode/");
    }

    boolean contains(String name) {
        return file(name).isPresent();
    }

    /** The direct ones. */
    List<String> supertypes(String name) {
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, loader);
            return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                    .map(Type::getInternalName)
                    .toList();
        } catch (ClassNotFoundException notResolved) {
            return List.of();
        }
    }

    byte[] bytes(String name) {
        try {
            return Resources.toByteArray(file(name).orElseThrow());
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private Optional<URL> file(String name) {
        return files.computeIfAbsent(
                name,
                key -> Optional.ofNullable((isRobocodes(name) ? loader : ClassLoader.getPlatformClassLoader())
                        .getResource(name + ".class")));
    }
}
