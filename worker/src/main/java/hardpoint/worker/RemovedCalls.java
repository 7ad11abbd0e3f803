package hardpoint.worker;

import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Takes calls that newer JDKs refuse out of the engine's security classes as they load. The engine's own NOSECURITY
 * switch would change more: how robots' classes are loaded, and whether a robot that will not stop is reported.
 */
public final class RemovedCalls extends MethodRewriter {
    /** From this JDK on, Thread.stop throws. Without the call, the engine still reports the robot as unstoppable. */
    public static final int FIRST_JDK_WITHOUT_THREAD_STOP = 20;

    static final Set<String> THREAD_STOP = Set.of("java/lang/Thread.stop()V");
    static final Set<String> SANDBOX = Set.of(
            "java/lang/System.setSecurityManager(Ljava/lang/SecurityManager;)V",
            "java/security/Policy.setPolicy(Ljava/security/Policy;)V");

    private final Set<String> calls;

    /** @param calls each takes one reference from the stack and returns nothing */
    RemovedCalls(Set<String> calls) {
        this.calls = calls;
    }

    @Override
    boolean appliesTo(String className) {
        return className.startsWith("net/sf/robocode/host/security/");
    }

    @Override
    MethodVisitor rewrite(String className, String method, MethodVisitor code) {
        return new Removal(code);
    }

    private final class Removal extends MethodVisitor {
        Removal(MethodVisitor code) {
            super(Opcodes.ASM9, code);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (calls.contains(owner + "." + name + descriptor)) {
                super.visitInsn(Opcodes.POP);
            } else {
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            }
        }
    }
}
