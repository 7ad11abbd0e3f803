package hardpoint.assembly.wiring;

import hardpoint.assembly.ReservedNames;
import hardpoint.robot.GuestPeer;
import hardpoint.robot.HardpointRobot;
import hardpoint.robot.HostRobot;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;

/** The classes that join a guest to the adapter. */
public final class GeneratedHost {
    /** The adapter's name when it is not the robot itself. Robocode lists no class with a $ as a robot. */
    public static final String ADAPTER = ReservedNames.GENERATED + ".Host$Adapter";

    private static final Type HOST = type(ReservedNames.GENERATED + ".Host");
    private static final Type PEER = type(ReservedNames.GENERATED + ".Peer");
    private static final Method PEER_CONSTRUCTOR =
            new Method("<init>", Type.VOID_TYPE, new Type[] {Type.getType(HostRobot.class)});

    private GeneratedHost() {}

    private static Type type(String className) {
        return Type.getObjectType(className.replace('.', '/'));
    }

    /** Those that name nothing of the guest, by internal name. */
    public static Map<String, byte[]> supportingClasses() {
        ClassWriter host = Bytecode.publicClass(HOST, HostRobot.class);
        Bytecode.factory(host, "adapter", Type.getType(HardpointRobot.class), type(ADAPTER));
        Bytecode.method(host, new Method("guestPeer", Type.getType(GuestPeer.class), new Type[0]), code -> {
            code.newInstance(PEER);
            code.dup();
            code.loadThis();
            code.invokeConstructor(PEER, PEER_CONSTRUCTOR);
        });
        return Map.of(HOST.getInternalName(), host.toByteArray(), PEER.getInternalName(), peer());
    }

    /** Passes every call that {@link GuestPeer} leaves out on to the engine. */
    private static byte[] peer() {
        ClassWriter writer = Bytecode.publicClass(PEER, Type.getType(GuestPeer.class), PEER_CONSTRUCTOR);
        Type engine = type("robocode.robotinterfaces.peer.ITeamRobotPeer");
        Stream.of(GuestPeer.class.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(Method::getMethod)
                .sorted(Comparator.comparing(Method::toString))
                .forEach(method -> Bytecode.method(writer, method, code -> {
                    code.loadThis();
                    code.invokeVirtual(PEER, new Method("engine", engine, new Type[0]));
                    code.loadArgs();
                    code.invokeInterface(engine, method);
                }));
        return writer.toByteArray();
    }

    /** The robot's own class. */
    public static byte[] robot(String className, String guest) {
        ClassWriter writer = Bytecode.publicClass(type(className), HOST, Bytecode.NO_ARGUMENTS);
        Bytecode.factory(writer, "guest", type("robocode.Robot"), type(guest));
        return writer.toByteArray();
    }
}
