package hardpoint.lab.replay;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * What a program does to static fields once their class is initialised. A field is known by its name and type alone,
 * since code may reach it through a subclass; two fields that share both are at worst taken for state needlessly.
 */
final class StaticFieldUses {
    private static final Pattern READING_CALL =
            Pattern.compile("\\[.*\\.clone|java/util/Arrays\\.(stream|copyOf|copyOfRange|binarySearch|toString)");

    private final Set<String> reassigned = new HashSet<>();
    private final Set<String> exposedArrays = new HashSet<>();

    boolean isReassigned(FieldNode field) {
        return reassigned.contains(field.name + field.desc);
    }

    /** Whether the array is written to, or is handed to code that could write to it. */
    boolean mayChangeElements(FieldNode field) {
        return exposedArrays.contains(field.name + field.desc);
    }

    void scan(ClassNode owner) {
        for (MethodNode method : owner.methods) {
            Predicate<FieldInsnNode> initialises = access -> method.name.equals("<clinit>")
                    && access.owner.equals(owner.name)
                    && owner.fields.stream().anyMatch(field -> field.name.equals(access.name));
            List<FieldInsnNode> arrayReads = new ArrayList<>();
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof FieldInsnNode access) {
                    if (access.getOpcode() == Opcodes.PUTSTATIC && !initialises.test(access)) {
                        reassigned.add(access.name + access.desc);
                    } else if (access.getOpcode() == Opcodes.GETSTATIC && access.desc.startsWith("[")) {
                        arrayReads.add(access);
                    }
                }
            }
            try {
                if (!arrayReads.isEmpty()) {
                    new Analyzer<>(new ArrayTracker(initialises)).analyze(owner.name, method);
                }
            } catch (AnalyzerException unreadable) {
                arrayReads.forEach(access -> exposedArrays.add(access.name + access.desc));
            }
        }
    }

    /** Follows each value that comes from a static array field to the instructions that use it. */
    private final class ArrayTracker extends SourceInterpreter {
        private final Predicate<FieldInsnNode> initialises;

        ArrayTracker(Predicate<FieldInsnNode> initialises) {
            super(Opcodes.ASM9);
            this.initialises = initialises;
        }

        /** A local variable's value still comes from the field. */
        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            if (instruction.getOpcode() != Opcodes.ARRAYLENGTH) {
                expose(value, access -> false);
            }
            return super.unaryOperation(instruction, value);
        }

        @Override
        public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second) {
            // The other instructions with two operands read an element or compare.
            if (instruction.getOpcode() == Opcodes.PUTFIELD) {
                expose(second, access -> false);
            }
            return super.binaryOperation(instruction, first, second);
        }

        @Override
        public SourceValue ternaryOperation(
                AbstractInsnNode store, SourceValue array, SourceValue index, SourceValue element) {
            expose(array, initialises);
            expose(element, access -> false);
            return super.ternaryOperation(store, array, index, element);
        }

        @Override
        public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> arguments) {
            if (!(instruction instanceof MethodInsnNode call
                    && READING_CALL.matcher(call.owner + "." + call.name).matches())) {
                arguments.forEach(argument -> expose(argument, access -> false));
            }
            return super.naryOperation(instruction, arguments);
        }

        private void expose(SourceValue value, Predicate<FieldInsnNode> excused) {
            for (AbstractInsnNode source : value.insns) {
                if (source instanceof FieldInsnNode access
                        && access.getOpcode() == Opcodes.GETSTATIC
                        && !excused.test(access)) {
                    exposedArrays.add(access.name + access.desc);
                }
            }
        }
    }
}
