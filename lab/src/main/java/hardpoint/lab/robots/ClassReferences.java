package hardpoint.lab.robots;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;

/** The classes that some classes name, directly or through others. Robocode loads them all before a battle. */
final class ClassReferences {
    private static final int CLASS_CONSTANT = 7;
    private static final Pattern IN_DESCRIPTOR = Pattern.compile("L(?=([\\p{L}\\w$/]++);)");
    private static final Pattern LOADS_BY_NAME =
            Pattern.compile("forName|loadClass|findClass|ObjectInput|ServiceLoader|ResourceBundle|java/beans");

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

    /** Whether one of them might load a class that none of them names. */
    boolean loadsByName() {
        return loadsByName;
    }

    /** The names of those that neither the given classes, the JDK nor the engine have. */
    List<String> missing() {
        return absent.stream()
                .filter(name -> !name.matches("(\\[|robocode/|net/sf/robocode/|kotlin/).*"))
                .filter(name -> ClassLoader.getPlatformClassLoader().getResource(name) == null)
                .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
                .toList();
    }
}
