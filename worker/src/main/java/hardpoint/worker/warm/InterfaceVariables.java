package hardpoint.worker.warm;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * An interface's fields must stay final, so one with static state hands its fields to a new class, its holder. The
 * holder is initialised whenever the JVM would have initialised the interface.
 */
final class InterfaceVariables {
    private static final String HOLDER = "$" + StaticsRewriter.PREFIX + "statics";
    private static final String INITIALIZER = StaticsRewriter.PREFIX + "initializer";
    private static final String TRIGGER = StaticsRewriter.PREFIX + "trigger";
    private static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";
    private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

    private InterfaceVariables() {}

    static void moveToHolders(RobotClasses classes) {
        List<ClassNode> interfaces = classes.all().stream()
                .filter(type -> Modifier.isInterface(type.access) && RobotClasses.hasStaticState(type))
                .toList();
        if (interfaces.isEmpty()) {
            return;
        }
        for (ClassNode type : classes.all()) {
            RobotClasses.instructions(type)
                    .filter(RobotClasses::accessesStatic)
                    .map(FieldInsnNode.class::cast)
                    .forEach(access -> classes.declarerOf(access)
                            .filter(interfaces::contains)
                            .ifPresent(declarer -> access.owner = declarer.name + HOLDER));
            type.methods.forEach(method -> triggerAtLambdas(method, interfaces, classes));
            if (!Modifier.isInterface(type.access)) {
                InsnList triggers = triggers(type.interfaces.stream(), interfaces, classes);
                if (triggers.size() > 0) {
                    prepend(triggers, initializerOf(type));
                }
            }
        }
        interfaces.forEach(type -> classes.add(holderOf(type)));
    }

    /** A lambda's class implements the interface that it is made for, and any that a cast adds. */
    private static void triggerAtLambdas(MethodNode method, List<ClassNode> stateful, RobotClasses classes) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof InvokeDynamicInsnNode lambda
                    && lambda.bsm.getOwner().equals(LAMBDAS)) {
                InsnList triggers = triggers(
                        Stream.concat(Stream.of(Type.getReturnType(lambda.desc)), Stream.of(lambda.bsmArgs))
                                .flatMap(each -> each instanceof Type type && type.getSort() == Type.OBJECT
                                        ? Stream.of(type.getInternalName())
                                        : Stream.empty()),
                        stateful,
                        classes);
                method.maxStack += Math.min(1, triggers.size());
                method.instructions.insertBefore(lambda, triggers);
            }
        }
    }

    /** The JVM initialises the interfaces with default methods before a class that implements them. */
    private static InsnList triggers(Stream<String> implemented, List<ClassNode> stateful, RobotClasses classes) {
        InsnList triggers = new InsnList();
        withSuperinterfacesFirst(implemented, classes)
                .filter(each -> stateful.contains(each) && hasDefaultMethods(each))
                .forEach(each -> triggers.add(trigger(each)));
        return triggers;
    }

    private static Stream<ClassNode> withSuperinterfacesFirst(Stream<String> names, RobotClasses classes) {
        return names.flatMap(name -> classes.named(name).stream())
                .flatMap(direct -> Stream.concat(
                        withSuperinterfacesFirst(direct.interfaces.stream(), classes), Stream.of(direct)));
    }

    private static boolean hasDefaultMethods(ClassNode type) {
        return type.methods.stream()
                .anyMatch(method -> (method.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC)) == 0);
    }

    private static ClassNode holderOf(ClassNode type) {
        ClassNode holder = new ClassNode();
        holder.visit(type.version, Opcodes.ACC_PUBLIC, type.name + HOLDER, null, "java/lang/Object", null);
        holder.sourceFile = type.sourceFile;
        holder.fields.addAll(type.fields);
        holder.fields.add(new FieldNode(PUBLIC_STATIC, TRIGGER, "Z", null, null));
        type.fields.clear();
        MethodNode initializer = initializerOf(type);
        type.methods.remove(initializer);
        type.methods.stream()
                .filter(method -> Modifier.isStatic(method.access))
                .forEach(method -> prepend(trigger(type), method));
        if ((type.version & 0xFFFF) < Opcodes.V1_8) {
            holder.methods.add(initializer);
        } else {
            // It stays where it can reach the private methods of its lambdas.
            initializer.name = INITIALIZER;
            initializer.access = PUBLIC_STATIC;
            type.methods.add(initializer);
            initializerOf(holder)
                    .instructions
                    .insert(new MethodInsnNode(Opcodes.INVOKESTATIC, type.name, INITIALIZER, "()V", true));
        }
        return holder;
    }

    private static InsnList trigger(ClassNode anInterface) {
        InsnList read = new InsnList();
        read.add(new FieldInsnNode(Opcodes.GETSTATIC, anInterface.name + HOLDER, TRIGGER, "Z"));
        read.add(new InsnNode(Opcodes.POP));
        return read;
    }

    private static void prepend(InsnList triggers, MethodNode method) {
        method.instructions.insert(triggers);
        method.maxStack = Math.max(1, method.maxStack);
    }

    /** Adds an empty one if there is none. */
    private static MethodNode initializerOf(ClassNode type) {
        return RobotClasses.staticInitializer(type).orElseGet(() -> {
            MethodNode empty = new MethodNode(Opcodes.ACC_STATIC, RobotClasses.STATIC_INITIALIZER, "()V", null, null);
            empty.visitInsn(Opcodes.RETURN);
            type.methods.add(empty);
            return empty;
        });
    }
}
