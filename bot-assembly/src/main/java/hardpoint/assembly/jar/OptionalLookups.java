package hardpoint.assembly.jar;

import java.util.Collections;
import java.util.List;
import java.util.MissingResourceException;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Libraries look for translated messages and optional classes, and carry on without them. The sandbox forbids looking,
 * and a robot holds neither, so each such call is replaced by the exception that says "not found".
 */
final class OptionalLookups {
    private static final String BUNDLE = "java/util/ResourceBundle";
    private static final String OBJECT = "java/lang/Object";
    private static final Type STRING = Type.getType(String.class);
    private static final String NO_RESOURCE = Type.getInternalName(MissingResourceException.class);

    private OptionalLookups() {}

    /** @param exists whether there is a class of an internal name */
    static void replace(ClassNode node, Predicate<String> exists) {
        for (MethodNode method : node.methods) {
            boolean changed = false;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call) {
                    changed |= replace(method, call, exists);
                }
            }
            if (changed) {
                removeDeadCode(node, method);
            }
        }
        // Only a bundle look-up would ever call a Control, and none is left.
        if ((BUNDLE + "$Control").equals(node.superName)) {
            node.superName = OBJECT;
        }
    }

    private static boolean replace(MethodNode method, MethodInsnNode call, Predicate<String> exists) {
        if (call.owner.equals(BUNDLE + "$Control") && call.name.equals("<init>")) {
            call.owner = OBJECT;
        } else if (call.owner.equals(BUNDLE) && call.name.equals("getBundle") && isOptionalText(method, call)) {
            throwInstead(method, call, NO_RESOURCE, List.of("a robot holds no resources", "", ""));
            return true;
        } else if (call.owner.equals("java/lang/Class")
                && call.name.equals("forName")
                && call.desc.startsWith("(Ljava/lang/String;)")
                && call.getPrevious() instanceof LdcInsnNode constant
                && constant.cst instanceof String name
                && !exists.test(name.replace('.', '/'))) {
            throwInstead(method, call, Type.getInternalName(ClassNotFoundException.class), List.of(name));
            return true;
        }
        return false;
    }

    private static boolean isOptionalText(MethodNode method, MethodInsnNode call) {
        InsnList code = method.instructions;
        return Type.getReturnType(method.desc).equals(STRING)
                && method.tryCatchBlocks.stream()
                        .anyMatch(block -> NO_RESOURCE.equals(block.type)
                                && code.indexOf(block.start) < code.indexOf(call)
                                && code.indexOf(call) < code.indexOf(block.end));
    }

    private static void throwInstead(MethodNode method, MethodInsnNode call, String exception, List<String> arguments) {
        InsnList code = new InsnList();
        code.add(new TypeInsnNode(Opcodes.NEW, exception));
        code.add(new InsnNode(Opcodes.DUP));
        arguments.forEach(argument -> code.add(new LdcInsnNode(argument)));
        Type[] types = Collections.nCopies(arguments.size(), STRING).toArray(Type[]::new);
        code.add(new MethodInsnNode(
                Opcodes.INVOKESPECIAL, exception, "<init>", Type.getMethodDescriptor(Type.VOID_TYPE, types)));
        code.add(new InsnNode(Opcodes.ATHROW));
        method.instructions.insert(call, code);
        method.instructions.remove(call);
        method.maxStack += 2 + arguments.size();
    }

    private static void removeDeadCode(ClassNode node, MethodNode method) {
        Frame<?>[] reached;
        try {
            reached = new Analyzer<>(new BasicInterpreter()).analyze(node.name, method);
        } catch (AnalyzerException problem) {
            throw new IllegalArgumentException(problem);
        }
        AbstractInsnNode[] instructions = method.instructions.toArray();
        for (int index = 0; index < instructions.length; index++) {
            if (reached[index] == null && !(instructions[index] instanceof LabelNode)) {
                method.instructions.remove(instructions[index]);
            }
        }
        method.localVariables = null;
        method.tryCatchBlocks.removeIf(OptionalLookups::isEmpty);
    }

    private static boolean isEmpty(TryCatchBlockNode block) {
        AbstractInsnNode next = block.start;
        while (!next.equals(block.end) && next.getOpcode() < 0) {
            next = next.getNext();
        }
        return next.equals(block.end);
    }
}
