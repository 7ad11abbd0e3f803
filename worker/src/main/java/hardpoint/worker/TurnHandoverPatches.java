package hardpoint.worker;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Puts a {@link TurnHandover} in place of the engine's waits and notifications. The order of turns stays the same. */
final class TurnHandoverPatches extends MethodRewriter {
    private static final String PEER = "net/sf/robocode/battle/peer/RobotPeer";
    private static final String HANDOVER = Type.getInternalName(TurnHandover.class);
    private static final String FLAG = "isSleeping";

    @Override
    boolean appliesTo(String className) {
        return className.equals(PEER);
    }

    @Override
    MethodVisitor rewrite(String className, String method, MethodVisitor code) {
        return switch (method) {
            case "<init>" -> creatingHandover(code);
            case "waitForNextTurn" -> replacedBy(code, () -> call("waitForNextTurn", "()V", code));
            case "waitWakeup" -> replacedBy(code, () -> wake(code));
            case "waitSleeping" -> replacedBy(code, () -> call("waitForTurnsOrders", "(JI)V", code));
            case "setRunning" -> alsoCalling("setRunning", "(Z)V", code);
            case "startRound" -> waitingForFirstTurn(alsoCalling("startRound", "()V", code));
            default -> code;
        };
    }

    private static MethodVisitor creatingHandover(MethodVisitor code) {
        return new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
                if (opcode == Opcodes.PUTFIELD && name.equals(FLAG)) {
                    super.visitInsn(Opcodes.POP);
                    super.visitTypeInsn(Opcodes.NEW, HANDOVER);
                    super.visitInsn(Opcodes.DUP);
                    super.visitMethodInsn(Opcodes.INVOKESPECIAL, HANDOVER, "<init>", "()V", false);
                }
                super.visitFieldInsn(opcode, owner, name, descriptor);
            }
        };
    }

    private static MethodVisitor replacedBy(MethodVisitor code, Runnable body) {
        code.visitCode();
        body.run();
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        code.visitEnd();
        return new MethodVisitor(Opcodes.ASM9) {};
    }

    private static MethodVisitor alsoCalling(String method, String descriptor, MethodVisitor code) {
        return new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitCode() {
                super.visitCode();
                call(method, descriptor, code);
            }
        };
    }

    private static MethodVisitor waitingForFirstTurn(MethodVisitor code) {
        return new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                if (name.equals("wait")) {
                    super.visitInsn(Opcodes.POP);
                    super.visitInsn(Opcodes.POP2);
                    super.visitInsn(Opcodes.POP);
                    call("waitForOrders", descriptor, code);
                } else {
                    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
                }
            }
        };
    }

    /** Calls the handover with the first arguments of the method around the call. */
    private static void call(String method, String descriptor, MethodVisitor code) {
        loadHandover(code);
        int slot = 1;
        for (Type argument : Type.getArgumentTypes(descriptor)) {
            code.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
            slot += argument.getSize();
        }
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, HANDOVER, method, descriptor, false);
    }

    private static void wake(MethodVisitor code) {
        loadHandover(code);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, PEER, "isDead", "()Z", false);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, HANDOVER, "wake", "(Z)V", false);
    }

    private static void loadHandover(MethodVisitor code) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitFieldInsn(Opcodes.GETFIELD, PEER, FLAG, "Ljava/util/concurrent/atomic/AtomicBoolean;");
        code.visitTypeInsn(Opcodes.CHECKCAST, HANDOVER);
    }
}
