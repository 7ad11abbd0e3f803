package hardpoint.lab.robots;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.slf4j.LoggerFactory;

/** The classes that some classes name, directly or through others. Robocode loads them all before a battle. */
final class ClassReferences {
    private static final int CLASS_CONSTANT = 7;
    private static final Pattern IN_DESCRIPTOR = Pattern.compile("L(?=([\\p{L}\\w$/]++);)");
    private static final Pattern LOADS_BY_NAME = Pattern.compile(
            "forName|loadClass|findClass|ObjectInput|ServiceLoader|ResourceBundle|java/beans|MessageEvent");

    private final Map<String, byte[]> reached = new HashMap<>();
    private final Set<String> absent = new TreeSet<>();
    private boolean loadsByName;

    /** Both take classes by the names of their files in a JAR. */
    ClassReferences(Collection<String> starts, Map<String, byte[]> classes) {
        Deque<String> waiting = new ArrayDeque<>(starts);
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            byte[] bytes = classes.get(name);
            if (bytes != null && reached.put(name, bytes) == null) {
                String text = new String(bytes, StandardCharsets.UTF_8);
                loadsByName |= LOADS_BY_NAME.matcher(text).find();
                IN_DESCRIPTOR.matcher(text).results().forEach(type -> waiting.add(type.group(1) + Listing.CLASS));
                for (String constant : classConstants(bytes)) {
                    (classes.containsKey(constant) ? waiting : absent).add(constant);
                }
            }
        }
    }

    private static Set<String> classConstants(byte[] bytes) {
        Set<String> names = new TreeSet<>();
        try {
            ClassReader reader = new ClassReader(bytes);
            char[] buffer = new char[reader.getMaxStringLength()];
            for (int item = 1; item < reader.getItemCount(); item++) {
                int offset = reader.getItem(item);
                if (offset > 0 && reader.readByte(offset - 1) == CLASS_CONSTANT) {
                    names.add(reader.readUTF8(offset, buffer) + Listing.CLASS);
                }
            }
            return names;
        } catch (IllegalArgumentException | IndexOutOfBoundsException leftToTheEngine) {
            return names;
        }
    }

    Map<String, byte[]> reached() {
        return reached;
    }

    /** Whether one of them might load a class that none of them names, as a teammate's message may be. */
    boolean loadsByName() {
        return loadsByName;
    }

    /** The engine says only that it could not load the robot. */
    static void warnOfMissing(Robot robot) {
        Set<String> start = Set.of(Listing.pathOf(robot.className()) + Listing.CLASS);
        String missing = new ClassReferences(start, new RobotArchive(robot.jar()).classes())
                .absent.stream()
                        .filter(name -> !isGiven(name))
                        .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
                        .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            LoggerFactory.getLogger(ClassReferences.class)
                    .warn(
                            "{} needs classes that it does not have: {}. Pack them into its JAR, or put their JAR into a folder lib beside its packages",
                            robot.name(),
                            StringUtils.abbreviate(missing, 200));
        }
    }

    /** Whether a class file is the JDK's or the engine's. */
    static boolean isGiven(String name) {
        return name.matches("(\\[|kotlin/|net/sf/robocode/).*")
                || (name.startsWith("robocode/")
                                        ? ClassLoader.getSystemClassLoader()
                                        : ClassLoader.getPlatformClassLoader())
                                .getResource(name)
                        != null;
    }
}
