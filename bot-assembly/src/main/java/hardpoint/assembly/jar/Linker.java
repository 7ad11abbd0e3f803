package hardpoint.assembly.jar;

import hardpoint.assembly.UserError;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Gathers the classes that a robot can reach, and refuses any that would stop it from loading or get it disabled. */
final class Linker {
    private final List<ClassSource> libraries;
    private final Map<String, byte[]> generated;
    private final SortedMap<String, byte[]> entries = new TreeMap<>();
    private final Set<ClassSource> used = new LinkedHashSet<>();

    private record Need(String name, String neededBy) {}

    /** @param generated classes by internal name, which are also the roots */
    Linker(List<ClassSource> libraries, Map<String, byte[]> generated) {
        this.libraries = libraries;
        this.generated = generated;
    }

    /** The JAR's classes and notices, by path. */
    SortedMap<String, byte[]> link() throws IOException {
        Deque<Need> needs = new ArrayDeque<>();
        new TreeSet<>(generated.keySet()).forEach(name -> needs.add(new Need(name, "the loadout")));
        Set<String> seen = new HashSet<>(generated.keySet());
        while (!needs.isEmpty()) {
            Need need = needs.remove();
            Map<ClassSource, byte[]> copies = copies(need.name);
            ClassSource library = copies.keySet().stream().findFirst().orElse(null);
            String who = (library == null ? "" : (library.plugin ? "plugin " : "") + library.name + ": ") + "class "
                    + dotted(need.name);
            ShadedClass shaded = shade(need, copies, who);
            check(shaded, library != null && library.plugin, who);
            entries.put(need.name + ".class", shaded.bytes);
            used.addAll(copies.keySet());
            for (String name : shaded.classes) {
                if (seen.add(name) && !SandboxRules.isProvided(name)) {
                    needs.add(new Need(name, who));
                }
            }
        }
        addNotices();
        return entries;
    }

    private Map<ClassSource, byte[]> copies(String name) throws IOException {
        Map<ClassSource, byte[]> copies = new LinkedHashMap<>();
        for (ClassSource library : libraries) {
            library.findClass(name).ifPresent(bytes -> copies.put(library, bytes));
        }
        return copies;
    }

    private ShadedClass shade(Need need, Map<ClassSource, byte[]> copies, String who) {
        List<byte[]> versions = new ArrayList<>(copies.values());
        Optional.ofNullable(generated.get(need.name)).ifPresent(versions::add);
        if (versions.isEmpty()) {
            throw new UserError(need.neededBy + " needs " + dotted(need.name) + ", which is not in the plugin or in one"
                    + " that it depends on; shade the library into the plugin's JAR");
        }
        if (versions.stream().anyMatch(other -> !Arrays.equals(other, versions.get(0)))) {
            Stream<String> places = Stream.concat(
                    copies.keySet().stream().map(library -> library.name),
                    generated.containsKey(need.name) ? Stream.of("the loadout's name") : Stream.empty());
            throw new UserError("two different classes are named " + dotted(need.name) + ": in "
                    + places.collect(Collectors.joining(" and in ")));
        }
        try {
            return new ShadedClass(versions.get(0));
        } catch (IllegalArgumentException | IndexOutOfBoundsException problem) {
            throw new UserError(who + " is not a readable class file", problem);
        }
    }

    private static void check(ShadedClass shaded, boolean plugin, String who) {
        if (shaded.version > Opcodes.V17) {
            throw new UserError(who + " is compiled for a Java newer than 17, which robots target");
        }
        SandboxRules.violation(shaded, plugin).ifPresent(violation -> {
            throw new UserError(who + " " + violation + ", which is not allowed in a robot");
        });
    }

    private void addNotices() throws IOException {
        for (ClassSource library : used) {
            library.notices()
                    .forEach((file, text) -> entries.put("META-INF/licenses/" + library.name + "/" + file, text));
        }
    }

    private static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }
}
