package hardpoint.worker;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Has the engine take each robot's class loader from {@link EngineThread}, and leave it whole after the battle. */
final class WarmLoaderPatches extends MethodRewriter {
    private static final String LOADER = "net/sf/robocode/host/IRobotClassLoader";

    @Override
    boolean appliesTo(String className) {
        return className.equals("net/sf/robocode/host/proxies/HostingRobotProxy");
    }

    @Override
    MethodVisitor rewrite(String className, String method, MethodVisitor code) {
        return new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                if (owner.equals(LOADER) && name.equals("cleanup")) {
                    super.visitInsn(Opcodes.POP);
                    return;
                }
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
                if (name.equals("createLoader")) {
                    super.visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            Type.getInternalName(EngineThread.class),
                            "loaderFor",
                            "(Ljava/lang/Object;)Ljava/lang/Object;",
                            false);
                    super.visitTypeInsn(Opcodes.CHECKCAST, LOADER);
                }
            }
        };
    }
}
