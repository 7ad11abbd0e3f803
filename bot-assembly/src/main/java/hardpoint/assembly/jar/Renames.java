package hardpoint.assembly.jar;

import com.google.common.collect.ImmutableBiMap;
import hardpoint.robot.ConsoleLoggerFactory;
import hardpoint.robot.ConsoleMdc;
import hardpoint.robot.JavaLogger;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Remapper;

/** The classes that have another name in a robot, by internal name. */
final class Renames {
    /** The sandbox forbids these logging classes, so classes of ours that write to the robot's console replace them. */
    private static final ImmutableBiMap<String, String> REPLACEMENTS = ImmutableBiMap.of(
            "org/slf4j/LoggerFactory", Type.getInternalName(ConsoleLoggerFactory.class),
            "org/slf4j/MDC", Type.getInternalName(ConsoleMdc.class),
            "org/slf4j/MDC$MDCCloseable", Type.getInternalName(ConsoleMdc.Entry.class),
            "java/util/logging/Logger", Type.getInternalName(JavaLogger.class),
            "java/util/logging/Level", Type.getInternalName(JavaLogger.Level.class));

    /** The engine prefers its own copy of a class in this package, of whatever version, to the robot's. */
    private static final String KOTLIN = "kotlin/";

    private static final String MOVED = "hardpoint/shaded/";

    private static final Remapper REMAPPER = new Remapper(Opcodes.ASM9) {
        @Override
        public String map(String name) {
            return inRobot(name);
        }
    };

    private Renames() {}

    static String inRobot(String name) {
        return name.startsWith(KOTLIN) ? MOVED + name : REPLACEMENTS.getOrDefault(name, name);
    }

    static String inDescriptor(String descriptor) {
        return descriptor.startsWith("(") ? REMAPPER.mapMethodDesc(descriptor) : REMAPPER.mapDesc(descriptor);
    }

    static boolean isReplacement(String name) {
        return REPLACEMENTS.containsValue(name);
    }

    /** The name under which a robot's class is found in the JAR that it comes from. */
    static String inSource(String name) {
        return name.startsWith(MOVED + KOTLIN) ? name.substring(MOVED.length()) : name;
    }

    /** The name as the plugin's author knows it. */
    static String shown(String name) {
        return REPLACEMENTS.inverse().getOrDefault(name, inSource(name)).replace('/', '.');
    }
}
