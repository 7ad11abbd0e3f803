package hardpoint.worker;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites the methods of some classes as they load. Names of classes have slashes. */
abstract class MethodRewriter implements ClassFileTransformer {
    abstract boolean appliesTo(String className);

    /** Returns the visitor that reads the method's own code, and passes on to {@code code} what it should become. */
    abstract MethodVisitor rewrite(String className, String method, MethodVisitor code);

    @Override
    public final byte @Nullable [] transform(
            ClassLoader loader, @Nullable String name, Class<?> redefined, ProtectionDomain domain, byte[] original) {
        return name != null && appliesTo(name) ? rewriteClass(name, original) : null;
    }

    private byte[] rewriteClass(String name, byte[] original) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String method, String descriptor, String signature, String[] thrown) {
                return rewrite(name, method, super.visitMethod(access, method, descriptor, signature, thrown));
            }
        };
        new ClassReader(original).accept(methods, 0);
        return writer.toByteArray();
    }
}
