package hardpoint.lab.robots;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassReader;

/**
 * As much of a class file as tells whether it is a robot.
 *
 * @param path the class's name, with slashes
 * @param parents its superclass and interfaces
 */
record ClassHeader(String path, boolean concrete, List<String> parents) {
    /** Empty if the bytes are no class file that can be read. */
    static Optional<ClassHeader> read(byte[] bytes) {
        try {
            ClassReader reader = new ClassReader(bytes);
            List<String> parents = new ArrayList<>(List.of(reader.getInterfaces()));
            Optional.ofNullable(reader.getSuperName()).ifPresent(parents::add);
            return Optional.of(
                    new ClassHeader(reader.getClassName(), !Modifier.isAbstract(reader.getAccess()), parents));
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return Optional.empty();
        }
    }

    /** @param classes those beside it, by path */
    boolean isRobot(Map<String, ClassHeader> classes) {
        return concrete && !path.contains("$") && extendsRobot(classes, new HashSet<>());
    }

    private boolean extendsRobot(Map<String, ClassHeader> classes, Set<String> seen) {
        return parents.stream().filter(seen::add).anyMatch(parent -> {
            ClassHeader header = classes.get(parent);
            return parent.matches("robocode/.*Robot") || (header != null && header.extendsRobot(classes, seen));
        });
    }
}
