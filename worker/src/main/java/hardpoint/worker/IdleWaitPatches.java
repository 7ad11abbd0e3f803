package hardpoint.worker;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Points the embedded engine's idle waits at {@link Waits} as its classes load. It touches nothing but
 * calls to wait and sleep, so physics and scoring stay the engine's own.
 */
final class IdleWaitPatches implements ClassFileTransformer {
    /** @param passesArgument whether the replacement also takes the first argument of the method around the call */
    private record Patch(
            String owner, String method, String call, String replacement, String descriptor, boolean passesArgument) {}

    private static final String PEER = "net/sf/robocode/battle/peer/RobotPeer";
    private static final String THREADS = "net/sf/robocode/host/security/RobotThreadManager";
    private static final List<Patch> PATCHES = List.of(
            new Patch(PEER, "startRound", "wait", "untilAsleep", "(Ljava/lang/Object;JI)V", false),
            new Patch(THREADS, "waitForStop", "sleep", "untilEnded", "(JLjava/lang/Thread;)V", true));

    @Override
    public byte @Nullable [] transform(
            ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] original) {
        if (!PEER.equals(name) && !THREADS.equals(name)) {
            return null;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(original)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String method, String descriptor, String signature, String[] thrown) {
                                MethodVisitor code = super.visitMethod(access, method, descriptor, signature, thrown);
                                for (Patch patch : PATCHES) {
                                    code = patch.owner.equals(name) && patch.method.equals(method)
                                            ? new Redirect(code, patch)
                                            : code;
                                }
                                return code;
                            }
                        },
                        0);
        return writer.toByteArray();
    }

    private static final class Redirect extends MethodVisitor {
        private final Patch patch;

        Redirect(MethodVisitor code, Patch patch) {
            super(Opcodes.ASM9, code);
            this.patch = patch;
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (!name.equals(patch.call)) {
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
                return;
            }
            if (patch.passesArgument) {
                super.visitVarInsn(Opcodes.ALOAD, 1);
            }
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(Waits.class),
                    patch.replacement,
                    patch.descriptor,
                    false);
        }
    }
}
