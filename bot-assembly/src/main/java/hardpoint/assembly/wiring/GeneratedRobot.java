package hardpoint.assembly.wiring;

import com.google.common.base.Splitter;
import hardpoint.plan.Plan;
import hardpoint.plan.PlanWriter;
import hardpoint.plan.Wiring;
import hardpoint.robot.HardpointRobot;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;

/** The robot's own class: a subclass of the adapter that holds the plan and makes the wiring. */
public final class GeneratedRobot {
    /** A class file's strings hold 65,535 bytes, and a character of a plan takes at most two. */
    private static final int CHUNK = 30_000;

    private GeneratedRobot() {}

    public static byte[] bytes(String className, Class<? extends HardpointRobot> adapter, Plan plan) {
        ClassWriter writer = Bytecode.publicClass(Type.getObjectType(className.replace('.', '/')), adapter);
        Bytecode.factory(writer, "wiring", Type.getType(Wiring.class), GeneratedWiring.SELF);
        Bytecode.method(writer, Method.getMethod("String packedPlan()"), code -> {
            Type builder = Type.getType(StringBuilder.class);
            code.newInstance(builder);
            code.dup();
            code.invokeConstructor(builder, Bytecode.NO_ARGUMENTS);
            for (String chunk : Splitter.fixedLength(CHUNK).split(PlanWriter.write(plan))) {
                code.push(chunk);
                code.invokeVirtual(builder, Method.getMethod("StringBuilder append(String)"));
            }
            code.invokeVirtual(builder, Method.getMethod("String toString()"));
        });
        return writer.toByteArray();
    }
}
