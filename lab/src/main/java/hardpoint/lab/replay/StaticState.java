package hardpoint.lab.replay;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds, from bytecode alone, the classes whose static fields can carry something from one battle into the next. Where
 * it cannot show that a field is a constant, the field counts as state.
 */
final class StaticState {
    /** The array, the index and the value. */
    private static final int STORE_OPERANDS = 3;

    private static final Pattern IMMUTABLE_LIBRARY_TYPES = Pattern.compile(
            "java/lang/(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)|java/math/Big(Integer|Decimal)"
                    + "|java/awt/Color|java/util/regex/Pattern|org/slf4j/Logger");
    private static final Set<String> BASES_WITHOUT_STATE =
            Set.of("java/lang/Object", "java/lang/Record", "java/lang/Enum");
    private static final Pattern COLLECTION = Pattern.compile("Ljava/util/(?:List|Set)<(L[^<;]+;)>;");
    private static final Pattern IMMUTABLE_COLLECTION_FACTORY = Pattern.compile("java/util/(List|Set)\\.(of|copyOf)");

    private static final Pattern READING_CALL =
            Pattern.compile("java/util/Arrays\\.(stream|copyOf|copyOfRange|binarySearch|toString)");

    /** Takes a local variable's value as still coming from the field that it was read from. */
    private static final class Origins extends SourceInterpreter {
        Origins() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }
    }

    private final Map<String, ClassNode> classes = new HashMap<>();

    /** By name and type alone, since code may reach a field through a subclass. At worst a constant is taken for state. */
    private final Set<String> changed = new HashSet<>();

    /** @param classFiles all of a program but the JDK, since any class may change another's fields */
    StaticState(Collection<byte[]> classFiles) {
        for (byte[] file : classFiles) {
            ClassNode node = new ClassNode();
            new ClassReader(file).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            classes.put(node.name, node);
            node.methods.stream().filter(StaticState::touchesVariables).forEach(method -> noteChanges(node, method));
        }
    }

    private static boolean touchesVariables(MethodNode method) {
        return Stream.of(method.instructions.toArray())
                .anyMatch(instruction -> instruction instanceof FieldInsnNode access
                        && (access.getOpcode() == Opcodes.PUTSTATIC
                                || (access.getOpcode() == Opcodes.GETSTATIC && access.desc.startsWith("["))));
    }

    /** Notes each static field that a method assigns, and each static array that it stores into or hands on. */
    private void noteChanges(ClassNode owner, MethodNode method) {
        Frame<SourceValue>[] frames;
        try {
            frames = new Analyzer<>(new Origins()).analyze(owner.name, method);
        } catch (AnalyzerException invalid) {
            // The JVM would not run it either.
            return;
        }
        Predicate<FieldInsnNode> initialises = access -> method.name.equals("<clinit>")
                && access.owner.equals(owner.name)
                && owner.fields.stream().anyMatch(field -> field.name.equals(access.name));
        for (int index = 0; index < frames.length; index++) {
            AbstractInsnNode instruction = method.instructions.get(index);
            if (instruction instanceof FieldInsnNode access
                    && access.getOpcode() == Opcodes.PUTSTATIC
                    && !initialises.test(access)) {
                changed.add(access.name + access.desc);
            }
            for (int depth = 1; frames[index] != null && depth <= operandsAtRisk(instruction); depth++) {
                boolean storedInto = depth == STORE_OPERANDS && isArrayStore(instruction);
                for (AbstractInsnNode origin : frames[index].getStack(frames[index].getStackSize() - depth).insns) {
                    if (origin instanceof FieldInsnNode read
                            && read.getOpcode() == Opcodes.GETSTATIC
                            && read.desc.startsWith("[")
                            && !(storedInto && initialises.test(read))) {
                        changed.add(read.name + read.desc);
                    }
                }
            }
        }
    }

    /** How many values an instruction takes from the stack that it could change, or let other code change. */
    private static int operandsAtRisk(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return READING_CALL.matcher(call.owner + "." + call.name).matches() ? 0 : Type.getArgumentCount(call.desc);
        }
        return switch (instruction.getOpcode()) {
            case Opcodes.INVOKEDYNAMIC -> Type.getArgumentCount(((InvokeDynamicInsnNode) instruction).desc);
            case Opcodes.PUTFIELD, Opcodes.PUTSTATIC, Opcodes.ARETURN, Opcodes.CHECKCAST -> 1;
            default -> isArrayStore(instruction) ? STORE_OPERANDS : 0;
        };
    }

    private static boolean isArrayStore(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IASTORE && instruction.getOpcode() <= Opcodes.SASTORE;
    }

    /** @param name as class files spell it, with slashes */
    boolean isIn(String name) {
        ClassNode type = Objects.requireNonNull(classes.get(name));
        return type.fields.stream().anyMatch(field -> Modifier.isStatic(field.access) && !isConstant(type, field));
    }

    private boolean isConstant(ClassNode owner, FieldNode field) {
        if (changed.contains(field.name + field.desc)) {
            return false;
        }
        if (field.desc.startsWith("[")) {
            return isImmutable(field.desc.substring(1), new HashSet<>());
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
