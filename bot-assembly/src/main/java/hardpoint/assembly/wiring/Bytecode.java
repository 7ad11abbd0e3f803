package hardpoint.assembly.wiring;

import java.util.Arrays;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** The frame of a generated class. Bytecode needs no compiler, and is the same on every JDK. */
final class Bytecode {
    static final Method NO_ARGUMENTS = Method.getMethod("void <init>()");

    private Bytecode() {}

    /** A public class with a constructor that takes nothing. */
    static ClassWriter publicClass(Type name, Class<?> parent, Class<?>... interfaces) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER,
                name.getInternalName(),
                null,
                Type.getInternalName(parent),
                Arrays.stream(interfaces).map(Type::getInternalName).toArray(String[]::new));
        method(writer, NO_ARGUMENTS, code -> {
            code.loadThis();
            code.invokeConstructor(Type.getType(parent), NO_ARGUMENTS);
        });
        return writer;
    }

    /** A public method that returns whatever its body leaves on the stack. */
    static void method(ClassWriter writer, Method signature, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, signature, null, null, writer);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }
}
