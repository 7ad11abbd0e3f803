package hardpoint.worker.warm;

import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Passes a robot only if its static fields are all that it can keep, only its own thread uses them, and it cannot tell
 * that its classes were rewritten. Whatever the lists here do not know is refused.
 */
final class ResetCheck {
    private static final Pattern PLATFORM = Pattern.compile("(java|javax|jdk|sun|com/sun|kotlin)/.*");
    private static final Pattern HARMLESS = Pattern.compile("java/("
            + "(lang|util|util/(function|regex|stream|zip|jar|random|concurrent/(atomic|locks))|awt)/[^/]+"
            + "|(io|nio|math|text|time|awt/(geom|event|image|font))/.+"
            + "|lang/(reflect/Array|ref/(Weak|Soft)?Reference)"
            + "|util/concurrent/(Concurrent.*|CopyOnWrite.*|ThreadLocalRandom|TimeUnit|Callable))");
    /** Of those, the classes that start threads, load classes by name or look into them. */
    private static final Pattern EXCEPTIONS = Pattern.compile("java/(lang/(Thread|ThreadGroup|Class|ClassLoader"
            + "|ClassValue|Module.*|StackWalker.*)|util/(Timer|stream/StreamSupport|ServiceLoader|.*ResourceBundle)|io/ObjectStreamClass"
            + "|awt/(EventQueue|Toolkit)|nio/channels/.*)");

    private static final Pattern HARMLESS_METHODS = Pattern.compile("java/lang/("
            + "Thread\\.(currentThread|sleep|yield|interrupt|interrupted|isInterrupted|getName|getId|getStackTrace)"
            + "|Class\\.(getName|getSimpleName|getCanonicalName|toString|desiredAssertionStatus|cast|isInstance"
            + "|isAssignableFrom|isArray|isEnum|isPrimitive|getComponentType|getSuperclass|getEnumConstants))");
    /** These link code and keep no values. */
    private static final Set<String> BOOTSTRAPS = Set.of(
            "java/lang/invoke/LambdaMetafactory",
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods");

    /**
     * Methods that work on other threads, by name and descriptor, since a robot's own collection inherits them. Those
     * that start with a threshold are ConcurrentHashMap's.
     */
    private static final Pattern PARALLEL =
            Pattern.compile("(parallel(Stream|Sort|Prefix|SetAll|Multiply)?|mapConcurrent)\\(.*"
                    + "|(forEach|search|reduce)\\w*\\(JLjava/util/function/.*");

    private static final Pattern SERIALIZATION =
            Pattern.compile("java/io/Object(In|Out)put(Stream)?\\..*|.*\\.(broadcast|send)Message");

    private final RobotClasses classes;
    private final Set<String> checkedCalls = new HashSet<>();
    private boolean serializes;

    private ResetCheck(RobotClasses classes) {
        this.classes = classes;
    }

    /** @throws NotResettable with the first cause */
    static void check(RobotClasses classes) {
        ResetCheck check = new ResetCheck(classes);
        for (ClassNode type : classes.all()) {
            type.methods.forEach(method -> checkDeclaration(type, method));
            RobotClasses.instructions(type).forEach(check::checkInstruction);
        }
        if (check.serializes) {
            classes.all().forEach(check::checkSerialForm);
        }
    }

    private static void checkDeclaration(ClassNode type, MethodNode method) {
        if (method.name.equals("finalize") && method.desc.equals("()V")) {
            throw new NotResettable(type.name + " has a finalizer, which could run in a later battle");
        }
    }

    private void checkInstruction(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            checkCall(call.owner, call.name, call.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            if (!BOOTSTRAPS.contains(dynamic.bsm.getOwner())) {
                throw new NotResettable("it links code through " + dynamic.bsm.getOwner());
            }
            for (Object argument : dynamic.bsmArgs) {
                checkConstant(argument);
            }
        } else if (instruction instanceof LdcInsnNode constant) {
            checkConstant(constant.cst);
        }
    }

    private void checkConstant(Object constant) {
        if (constant instanceof Handle handle) {
            if (handle.getTag() == Opcodes.H_GETSTATIC || handle.getTag() == Opcodes.H_PUTSTATIC) {
                throw new NotResettable("it has a handle to the static field " + handle.getName());
            }
            checkCall(handle.getOwner(), handle.getName(), handle.getDesc());
        } else if (constant instanceof ConstantDynamic) {
            throw new NotResettable("it has a computed constant");
        }
    }

    private void checkCall(String owner, String method, String descriptor) {
        String call = owner + "." + method;
        if (!checkedCalls.add(call + descriptor)) {
            return;
        }
        serializes |= SERIALIZATION.matcher(call).matches();
        boolean harmless = !PARALLEL.matcher(method + descriptor).matches()
                && (!PLATFORM.matcher(owner).matches()
                        || HARMLESS_METHODS.matcher(call).matches()
                        || (HARMLESS.matcher(owner).matches()
                                && !EXCEPTIONS.matcher(owner).matches()));
        if (!harmless) {
            throw new NotResettable("it calls " + call);
        }
    }

    /** Rewriting changes a class's serial version, and reading an object runs no constructor. Enums go by name. */
    private void checkSerialForm(ClassNode type) {
        // Every loadout has SLF4J's loggers, which also go by name.
        boolean byName = (type.access & Opcodes.ACC_ENUM) != 0 || type.name.startsWith("org/slf4j/");
        if (!byName && RobotClasses.hasStaticState(type) && isSerializable(type.name)) {
            throw new NotResettable("it may serialise " + type.name + ", which has static variables");
        }
    }

    private boolean isSerializable(String name) {
        return classes.named(name)
                .map(type -> RobotClasses.supertypes(type).anyMatch(this::isSerializable))
                .orElseGet(() -> isSerializableOutsideJar(name));
    }

    private static boolean isSerializableOutsideJar(String name) {
        try {
            return Serializable.class.isAssignableFrom(
                    Class.forName(name.replace('/', '.'), false, ClassLoader.getSystemClassLoader()));
        } catch (ClassNotFoundException neverLoads) {
            return false;
        }
    }
}
