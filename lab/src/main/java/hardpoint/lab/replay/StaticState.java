package hardpoint.lab.replay;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds, from bytecode alone, the classes whose static fields can carry something from one battle into the next. Where
 * it cannot show that a field is a constant, the field counts as state.
 */
final class StaticState {
    private static final Pattern IMMUTABLE_LIBRARY_TYPES = Pattern.compile(
            "java/lang/(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)|java/math/Big(Integer|Decimal)"
                    + "|java/awt/Color|java/util/regex/Pattern|org/slf4j/Logger");
    private static final Set<String> BASES_WITHOUT_STATE =
            Set.of("java/lang/Object", "java/lang/Record", "java/lang/Enum");
    private static final Pattern COLLECTION = Pattern.compile("Ljava/util/(?:List|Set)<(L[^<;]+;)>;");
    private static final Pattern IMMUTABLE_COLLECTION_FACTORY = Pattern.compile("java/util/(List|Set)\\.(of|copyOf)");

    private final Map<String, ClassNode> classes = new HashMap<>();
    private final StaticFieldUses uses = new StaticFieldUses();

    /** @param classFiles all of a program but the JDK, since any class may change another's fields */
    StaticState(Collection<byte[]> classFiles) {
        for (byte[] file : classFiles) {
            ClassNode node = new ClassNode();
            new ClassReader(file).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            classes.put(node.name, node);
            uses.scan(node);
        }
    }

    /** @param name as class files spell it, with slashes */
    boolean isIn(String name) {
        ClassNode type = Objects.requireNonNull(classes.get(name));
        return type.fields.stream().anyMatch(field -> Modifier.isStatic(field.access) && !isConstant(type, field));
    }

    private boolean isConstant(ClassNode owner, FieldNode field) {
        if (!Modifier.isFinal(field.access) && uses.isReassigned(field)) {
            return false;
        }
        if (field.desc.startsWith("[")) {
            return isImmutable(field.desc.substring(1), new HashSet<>()) && !uses.mayChangeElements(field);
        }
        Matcher collection = COLLECTION.matcher(Objects.requireNonNullElse(field.signature, ""));
        return collection.matches()
                ? isImmutable(collection.group(1), new HashSet<>()) && isImmutableCollection(owner, field)
                : isImmutable(field.desc, new HashSet<>());
    }

    private static boolean isImmutableCollection(ClassNode owner, FieldNode field) {
        return owner.methods.stream()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(instruction -> instruction instanceof FieldInsnNode access
                        && access.getOpcode() == Opcodes.PUTSTATIC
                        && access.name.equals(field.name))
                .allMatch(assignment -> assignment.getPrevious() instanceof MethodInsnNode call
                        && IMMUTABLE_COLLECTION_FACTORY
                                .matcher(call.owner + "." + call.name)
                                .matches());
    }

    private boolean isImmutable(String descriptor, Set<String> seen) {
        Type type = Type.getType(descriptor);
        if (type.getSort() != Type.OBJECT) {
            return type.getSort() != Type.ARRAY;
        }
        String name = type.getInternalName();
        if (IMMUTABLE_LIBRARY_TYPES.matcher(name).matches() || !seen.add(name)) {
            return true;
        }
        ClassNode node = classes.get(name);
        // An interface may be a lambda, which can hold anything.
        return node != null && !Modifier.isInterface(node.access) && hasOnlyImmutableInstances(node, seen);
    }

    private boolean hasOnlyImmutableInstances(ClassNode node, Set<String> seen) {
        Stream<String> relatives = Stream.concat(
                Stream.of(node.superName).filter(base -> !BASES_WITHOUT_STATE.contains(base)),
                classes.values().stream()
                        .filter(other -> node.name.equals(other.superName))
                        .map(other -> other.name));
        return node.fields.stream()
                        .filter(field -> !Modifier.isStatic(field.access))
                        .allMatch(field -> Modifier.isFinal(field.access) && isImmutable(field.desc, seen))
                && relatives.allMatch(relative -> isImmutable("L" + relative + ";", seen));
    }
}
