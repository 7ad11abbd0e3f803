package hardpoint.assembly.jar;

import hardpoint.robot.ConsoleLoggerFactory;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** One class as it goes into a robot, and everything that it refers to. */
final class ShadedClass {
    /** A method that the class calls, by its owner's internal name. */
    record Call(String owner, String name, String descriptor) {
        @Override
        public String toString() {
            return name.equals("<init>") ? "new " + owner.replace('/', '.') : owner.replace('/', '.') + "." + name;
        }
    }

    private static final String SLF4J_FACTORY = "org/slf4j/LoggerFactory";

    final Set<String> classes = new TreeSet<>();
    final Set<Call> calls = new LinkedHashSet<>();
    final byte[] bytes;
    final int version;
    final boolean hasNativeMethod;

    ShadedClass(byte[] original) {
        ClassNode node = new ClassNode();
        new ClassReader(original).accept(node, 0);
        version = node.version & 0xFFFF;
        hasNativeMethod = node.methods.stream().anyMatch(method -> (method.access & Opcodes.ACC_NATIVE) != 0);
        strip(node);
        node.methods.forEach(this::collectCalls);
        ClassWriter writer = new ClassWriter(0);
        node.accept(new ClassRemapper(writer, new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                String mapped = name.equals(SLF4J_FACTORY) ? Type.getInternalName(ConsoleLoggerFactory.class) : name;
                classes.add(mapped);
                return mapped;
            }
        }));
        bytes = writer.toByteArray();
    }

    /** Annotations, generics and variable names serve only the build, and would drag their classes along. */
    private static void strip(ClassNode node) {
        node.visibleAnnotations = null;
        node.invisibleAnnotations = null;
        node.visibleTypeAnnotations = null;
        node.invisibleTypeAnnotations = null;
        node.signature = null;
        node.innerClasses.removeIf(inner -> !inner.name.equals(node.name) && !node.name.equals(inner.outerName));
        node.fields.forEach(field -> {
            field.visibleAnnotations = null;
            field.invisibleAnnotations = null;
            field.visibleTypeAnnotations = null;
            field.invisibleTypeAnnotations = null;
            field.signature = null;
        });
        if (node.recordComponents != null) {
            node.recordComponents.replaceAll(
                    field -> new org.objectweb.asm.tree.RecordComponentNode(field.name, field.descriptor, null));
        }
        for (MethodNode method : node.methods) {
            method.visibleAnnotations = null;
            method.invisibleAnnotations = null;
            method.visibleTypeAnnotations = null;
            method.invisibleTypeAnnotations = null;
            method.visibleParameterAnnotations = null;
            method.invisibleParameterAnnotations = null;
            method.visibleLocalVariableAnnotations = null;
            method.invisibleLocalVariableAnnotations = null;
            method.localVariables = null;
            method.parameters = null;
            method.signature = null;
        }
    }

    private void collectCalls(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call) {
                calls.add(new Call(call.owner, call.name, call.desc));
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                // A method reference is a call too.
                for (Object argument : dynamic.bsmArgs) {
                    if (argument instanceof Handle handle) {
                        calls.add(new Call(handle.getOwner(), handle.getName(), handle.getDesc()));
                    }
                }
            }
        }
    }
}
