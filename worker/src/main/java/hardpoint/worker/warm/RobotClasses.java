package hardpoint.worker.warm;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes of one robot JAR, with the JVM's rules for finding fields among them. Names have slashes. */
final class RobotClasses {
    static final String STATIC_INITIALIZER = "<clinit>";

    private final Map<String, ClassNode> classes = new LinkedHashMap<>();

    void add(ClassNode type) {
        classes.put(type.name, type);
    }

    Collection<ClassNode> all() {
        return List.copyOf(classes.values());
    }

    Optional<ClassNode> named(String name) {
        return Optional.ofNullable(classes.get(name));
    }

    /** The class and its superclasses, as far as they are in the JAR. */
    Stream<ClassNode> lineage(String name) {
        return Stream.iterate(named(name), Optional::isPresent, type -> named(type.orElseThrow().superName))
                // A damaged JAR can have a cycle.
                .limit(classes.size())
                .map(Optional::orElseThrow);
    }

    /** The class that declares the field, which is the one that the access initialises. */
    Optional<ClassNode> declarerOf(FieldInsnNode access) {
        return declarer(access.owner, access);
    }

    private Optional<ClassNode> declarer(String name, FieldInsnNode access) {
        return named(name)
                .flatMap(type -> type.fields.stream().anyMatch(field -> names(access, field))
                        ? Optional.of(type)
                        : supertypes(type)
                                .flatMap(supertype -> declarer(supertype, access).stream())
                                .findFirst());
    }

    /** In the order in which the JVM looks for a field. */
    static Stream<String> supertypes(ClassNode type) {
        return Stream.concat(type.interfaces.stream(), Stream.ofNullable(type.superName));
    }

    private static boolean names(FieldInsnNode access, FieldNode field) {
        return field.name.equals(access.name) && field.desc.equals(access.desc);
    }

    static boolean accessesStatic(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.GETSTATIC || instruction.getOpcode() == Opcodes.PUTSTATIC;
    }

    /** The static fields but those that always hold a value from the class file. */
    static List<FieldNode> staticVariables(ClassNode type) {
        return type.fields.stream()
                .filter(field -> Modifier.isStatic(field.access))
                .filter(field -> field.value == null || !Modifier.isFinal(field.access) || isAssigned(type, field))
                .toList();
    }

    private static boolean isAssigned(ClassNode type, FieldNode field) {
        return instructions(type)
                .anyMatch(instruction ->
                        instruction.getOpcode() == Opcodes.PUTSTATIC && names((FieldInsnNode) instruction, field));
    }

    static boolean hasStaticState(ClassNode type) {
        return staticInitializer(type).isPresent() || !staticVariables(type).isEmpty();
    }

    static Optional<MethodNode> staticInitializer(ClassNode type) {
        return type.methods.stream()
                .filter(method -> method.name.equals(STATIC_INITIALIZER))
                .findFirst();
    }

    static Stream<AbstractInsnNode> instructions(ClassNode type) {
        return type.methods.stream().flatMap(method -> Stream.of(method.instructions.toArray()));
    }
}
