package hardpoint.assembly.jar;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** One class as it goes into a robot, and everything that it refers to. Names are internal ones, after renaming. */
final class ShadedClass {
    final String name;
    /** Where it comes from; empty if it is generated. Several sources may hold the very same class. */
    final List<ClassSource> sources;

    final Set<String> classes = new TreeSet<>();
    /** Each call, with the first method that makes it. */
    final Map<Call, String> calls = new LinkedHashMap<>();
    /** The superclass first. */
    final List<String> supertypes = new ArrayList<>();
    /** The signatures of the methods that have code. */
    final Set<String> methods = new HashSet<>();

    final byte[] bytes;
    final int version;
    final boolean hasNativeMethod;

    /**
     * @param exists whether there is a class of a name, before renaming
     * @param debuggable whether to keep the names of local variables
     */
    ShadedClass(byte[] original, List<ClassSource> sources, Predicate<String> exists, boolean debuggable) {
        this.sources = sources;
        ClassNode node = new ClassNode();
        // A compressed frame builds on the one before it, which may be removed with dead code.
        new ClassReader(original).accept(node, isFromPlugin() ? ClassReader.EXPAND_FRAMES : 0);
        name = Renames.inRobot(node.name);
        version = node.version & 0xFFFF;
        hasNativeMethod = node.methods.stream().anyMatch(method -> (method.access & Opcodes.ACC_NATIVE) != 0);
        strip(node, debuggable);
        if (isFromPlugin()) {
            OptionalLookups.replace(node, exists);
        }
        supertypes.add(Renames.inRobot(node.superName));
        node.interfaces.forEach(type -> supertypes.add(Renames.inRobot(type)));
        node.methods.forEach(this::index);
        // A new writer starts an empty constant pool, so nothing that was removed is left for the engine to find.
        ClassWriter writer = new ClassWriter(0);
        node.accept(new ClassRemapper(writer, new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String type) {
                String renamed = Renames.inRobot(type);
                classes.add(renamed);
                return renamed;
            }
        }));
        bytes = writer.toByteArray();
    }

    boolean isFromPlugin() {
        return !sources.isEmpty() && sources.get(0).plugin;
    }

    /** Annotations and generics serve only the build, and would drag their classes along. */
    private static void strip(ClassNode node, boolean debuggable) {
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
            node.recordComponents.replaceAll(field -> new RecordComponentNode(field.name, field.descriptor, null));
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
            if (debuggable && method.localVariables != null) {
                method.localVariables.forEach(variable -> variable.signature = null);
            } else {
                method.localVariables = null;
            }
            method.parameters = null;
            method.signature = null;
        }
    }

    private void index(MethodNode method) {
        if (method.instructions.size() > 0) {
            methods.add(method.name + Renames.inDescriptor(method.desc));
        }
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call && !makesSequentialStream(call)) {
                addCall(call.owner, call.name, call.desc, method);
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                // A method reference is a call too.
                for (Object argument : dynamic.bsmArgs) {
                    if (argument instanceof Handle handle) {
                        addCall(handle.getOwner(), handle.getName(), handle.getDesc(), method);
                    }
                }
            }
        }
    }

    private void addCall(String owner, String callee, String descriptor, MethodNode caller) {
        calls.putIfAbsent(new Call(Renames.inRobot(owner), callee, Renames.inDescriptor(descriptor)), caller.name);
    }

    /** StreamSupport's last argument asks for a parallel stream. No stream of a robot answers isParallel with true. */
    private static boolean makesSequentialStream(MethodInsnNode call) {
        if (!call.owner.equals("java/util/stream/StreamSupport")) {
            return false;
        }
        // A jump to the call would put a frame here, and end the search.
        AbstractInsnNode argument = call.getPrevious();
        while (argument instanceof LabelNode || argument instanceof LineNumberNode) {
            argument = argument.getPrevious();
        }
        return argument.getOpcode() == Opcodes.ICONST_0
                || (argument instanceof MethodInsnNode asked
                        && asked.owner.startsWith("java/util/stream/")
                        && asked.name.equals("isParallel"));
    }
}
