package hardpoint.worker.warm;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Takes the initialisation of a robot's classes away from the JVM, which does it only once. Each class with static
 * state gets the members of {@link InitializerTemplate}, and a call goes wherever the JVM would initialise it. So
 * initialisers still run on first use, in the same order, on the robot's thread and inside the sandbox.
 */
final class StaticsRewriter {
    static final String PREFIX = "hardpoint$";
    static final String RESET = PREFIX + "reset";
    private static final String INITIALIZE = PREFIX + "initialize";
    private static final String ORIGINAL = PREFIX + "original";
    private static final String TEMPLATE = Type.getInternalName(InitializerTemplate.class);

    private final RobotClasses classes;
    private final Set<ClassNode> stateful;

    private StaticsRewriter(RobotClasses classes) {
        this.classes = classes;
        stateful = classes.all().stream().filter(RobotClasses::hasStaticState).collect(Collectors.toSet());
    }

    /** Returns the classes that now have the method {@link #RESET}. */
    static Set<ClassNode> rewrite(RobotClasses classes) throws IOException {
        StaticsRewriter rewriter = new StaticsRewriter(classes);
        for (ClassNode type : classes.all()) {
            type.methods.forEach(method -> rewriter.addCalls(type, method));
        }
        ClassReader template = new ClassReader(TEMPLATE);
        rewriter.stateful.forEach(type -> rewriter.addMembers(type, template));
        return rewriter.stateful;
    }

    private void addCalls(ClassNode type, MethodNode method) {
        // A class's own code runs only once it and its superclasses have begun to initialise.
        Set<ClassNode> always = classes.lineage(type.name).collect(Collectors.toSet());
        Set<ClassNode> begun = new HashSet<>(always);
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getType() == AbstractInsnNode.LABEL) {
                begun.retainAll(always);
            } else if (instruction.getOpcode() == Opcodes.NEW) {
                // After it, since stack map frames know a new object by the place of this instruction.
                nearestStateful(((TypeInsnNode) instruction).desc)
                        .filter(begun::add)
                        .ifPresent(used -> method.instructions.insert(instruction, initialize(used, type)));
            } else if (RobotClasses.accessesStatic(instruction)) {
                classes.declarerOf((FieldInsnNode) instruction)
                        .flatMap(declarer -> nearestStateful(declarer.name))
                        .filter(begun::add)
                        .ifPresent(used -> method.instructions.insertBefore(instruction, initialize(used, type)));
            }
        }
        if (method.name.equals(RobotClasses.STATIC_INITIALIZER) || method.instructions.size() == 0) {
            return;
        }
        if (Modifier.isStatic(method.access) || method.name.equals("<init>")) {
            nearestStateful(type.name).ifPresent(own -> method.instructions.insert(initialize(own, type)));
        }
    }

    private Optional<ClassNode> nearestStateful(String name) {
        return classes.lineage(name).filter(stateful::contains).findFirst();
    }

    private static MethodInsnNode initialize(ClassNode used, ClassNode user) {
        if (!Modifier.isPublic(used.access) && !packageOf(used).equals(packageOf(user))) {
            throw new NotResettable(user.name + " initialises " + used.name + ", which it cannot name");
        }
        return new MethodInsnNode(Opcodes.INVOKESTATIC, used.name, INITIALIZE, "()V");
    }

    private static String packageOf(ClassNode type) {
        return type.name.substring(0, type.name.lastIndexOf('/') + 1);
    }

    private void addMembers(ClassNode type, ClassReader template) {
        InsnList resets = new InsnList();
        for (FieldNode field : RobotClasses.staticVariables(type)) {
            field.access &= ~Opcodes.ACC_FINAL;
            resets.add(field.value == null ? zero(field) : new LdcInsnNode(field.value));
            resets.add(new FieldInsnNode(Opcodes.PUTSTATIC, type.name, field.name, field.desc));
        }
        ClassNode members = renamed(template, type);
        type.fields.addAll(members.fields);
        for (MethodNode member : members.methods) {
            MethodNode method =
                    member.name.equals(ORIGINAL) ? takeInitializer(type).orElse(member) : member;
            method.name = member.name;
            method.access = member.access | Opcodes.ACC_SYNTHETIC;
            if (method.name.equals(ORIGINAL)) {
                nearestStateful(type.superName).ifPresent(base -> method.instructions.insert(initialize(base, type)));
            } else if (method.name.equals(RESET)) {
                method.instructions.insert(resets);
                method.maxStack = 2;
            }
            type.methods.add(method);
        }
    }

    private static Optional<MethodNode> takeInitializer(ClassNode type) {
        Optional<MethodNode> initializer = RobotClasses.staticInitializer(type);
        initializer.ifPresent(type.methods::remove);
        return initializer;
    }

    private static ClassNode renamed(ClassReader template, ClassNode owner) {
        ClassNode members = new ClassNode();
        boolean hasFrames = (owner.version & 0xFFFF) >= Opcodes.V1_6;
        template.accept(members, ClassReader.SKIP_DEBUG | (hasFrames ? 0 : ClassReader.SKIP_FRAMES));
        members.methods.removeIf(method -> !Modifier.isStatic(method.access));
        members.methods.forEach(method -> method.name = PREFIX + method.name);
        members.fields.forEach(field -> field.name = PREFIX + field.name);
        RobotClasses.instructions(members).forEach(instruction -> {
            if (instruction instanceof FieldInsnNode access) {
                access.owner = owner.name;
                access.name = PREFIX + access.name;
            } else if (instruction instanceof MethodInsnNode call && call.owner.equals(TEMPLATE)) {
                call.owner = owner.name;
                call.name = PREFIX + call.name;
            }
        });
        return members;
    }

    private static InsnNode zero(FieldNode field) {
        return new InsnNode(
                switch (Type.getType(field.desc).getSort()) {
                    case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
                    case Type.LONG -> Opcodes.LCONST_0;
                    case Type.FLOAT -> Opcodes.FCONST_0;
                    case Type.DOUBLE -> Opcodes.DCONST_0;
                    default -> Opcodes.ICONST_0;
                });
    }
}
