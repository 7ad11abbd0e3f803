package hardpoint.worker;

import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Points the embedded engine's idle waits at {@link Waits} as its classes load. It touches nothing but
 * calls to wait and sleep, so physics and scoring stay the engine's own.
 */
final class IdleWaitPatches extends MethodRewriter {
    /** @param passesArgument whether the replacement also takes the first argument of the method around the call */
    private record Patch(
            String owner, String method, String call, String replacement, String descriptor, boolean passesArgument) {}

    private static final String PEER = "net/sf/robocode/battle/peer/RobotPeer";
    private static final String THREADS = "net/sf/robocode/host/security/RobotThreadManager";
    private static final List<Patch> PATCHES = List.of(
            new Patch(PEER, "startRound", "wait", "untilAsleep", "(Ljava/lang/Object;JI)V", false),
            new Patch(THREADS, "waitForStop", "sleep", "untilEnded", "(JLjava/lang/Thread;)V", true));

    @Override
    boolean appliesTo(String className) {
        return PEER.equals(className) || THREADS.equals(className);
    }

    @Override
    MethodVisitor rewrite(String className, String method, MethodVisitor code) {
        for (Patch patch : PATCHES) {
            if (patch.owner.equals(className) && patch.method.equals(method)) {
                return new Redirect(code, patch);
            }
        }
        return code;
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
