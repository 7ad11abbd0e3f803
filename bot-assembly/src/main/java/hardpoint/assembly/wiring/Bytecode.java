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
        return publicClass(name, Type.getType(parent), NO_ARGUMENTS, interfaces);
    }

    /** @param constructor passes its arguments on to the parent's */
    static ClassWriter publicClass(Type name, Type parent, Method constructor, Class<?>... interfaces) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER,
                name.getInternalName(),
                null,
                parent.getInternalName(),
                Arrays.stream(interfaces).map(Type::getInternalName).toArray(String[]::new));
        method(writer, constructor, code -> {
            code.loadThis();
            code.loadArgs();
            code.invokeConstructor(parent, constructor);
        });
        return writer;
    }

    /** A method without arguments that returns a new object. */
    static void factory(ClassWriter writer, String name, Type declared, Type made) {
        method(writer, new Method(name, declared, new Type[0]), code -> {
            code.newInstance(made);
            code.dup();
            code.invokeConstructor(made, NO_ARGUMENTS);
        });
    }

    /** A public method that returns whatever its body leaves on the stack. */
    static void method(ClassWriter writer, Method signature, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, signature, null, null, writer);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }
}
