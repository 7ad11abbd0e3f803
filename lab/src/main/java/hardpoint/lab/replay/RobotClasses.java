package hardpoint.lab.replay;

import hardpoint.assembly.UserError;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.TempFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * The class files of a loadout's robot, by their names with slashes.
 *
 * @param plugins the generated wiring and the plugins' classes, as their JARs have them, so that they log to the lab
 * @param runtime the rest, which the lab has loaded already
 */
record RobotClasses(Map<String, byte[]> plugins, Map<String, byte[]> runtime) {
    private static final String ENDING = ".class";
    private static final Pattern SHARED_LIBRARIES = Pattern.compile("org/(slf4j|pf4j)/.*");

    /** Builds the robot, so whatever {@code build} refuses is refused here in the same words. */
    static RobotClasses of(Loadout loadout) {
        Map<String, byte[]> runtime;
        try (TempFolder temp = new TempFolder()) {
            runtime = read(Assembler.build(loadout, temp.fresh()), name -> true);
        }
        Map<String, byte[]> available = new HashMap<>();
        for (String plugin : loadout.catalog().pluginsFor(loadout.extensions())) {
            available.putAll(read(
                    loadout.catalog().jarOf(plugin),
                    name -> !SHARED_LIBRARIES.matcher(name).matches()));
        }
        // The build removes and renames a library's classes, but those in the plugin's JAR still need them all.
        Map<String, byte[]> plugins = new HashMap<>();
        Deque<String> pending = new ArrayDeque<>(runtime.keySet());
        while (!pending.isEmpty()) {
            String name = pending.remove();
            byte[] file = available.remove(name);
            if (file != null) {
                plugins.put(name, file);
                pending.addAll(classesUsedBy(file));
            }
        }
        plugins.put(GeneratedWiring.CLASS_NAME.replace('.', '/'), new GeneratedWiring(loadout.extensions()).bytes());
        runtime.keySet().removeAll(plugins.keySet());
        return new RobotClasses(plugins, runtime);
    }

    private static Map<String, byte[]> read(Path file, Predicate<String> wanted) {
        Map<String, byte[]> classes = new HashMap<>();
        try (ZipFile jar = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replaceFirst("\\.class$", "");
                if (entry.getName().endsWith(ENDING) && wanted.test(name)) {
                    classes.put(name, jar.getInputStream(entry).readAllBytes());
                }
            }
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
        return classes;
    }

    /**
     * The packages that hold static state, and those that use such a package. A package is never divided, since
     * classes from two loaders cannot use each other's package-private members.
     */
    Set<String> packagesToReload() {
        StaticState state = new StaticState(Stream.concat(plugins.values().stream(), runtime.values().stream())
                .toList());
        Map<String, Set<String>> users = new HashMap<>();
        Deque<String> pending = new ArrayDeque<>();
        plugins.forEach((name, file) -> {
            if (state.isIn(name)) {
                pending.add(packageOf(name));
            }
            classesUsedBy(file)
                    .forEach(used -> users.computeIfAbsent(packageOf(used), unused -> new HashSet<>())
                            .add(packageOf(name)));
        });
        Set<String> packages = new TreeSet<>();
        while (!pending.isEmpty()) {
            String next = pending.remove();
            if (packages.add(next)) {
                pending.addAll(users.getOrDefault(next, Set.of()));
            }
        }
        return packages;
    }

    private static Set<String> classesUsedBy(byte[] file) {
        Set<String> names = new HashSet<>();
        Remapper collector = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String used) {
                names.add(used);
                return used;
            }
        };
        new ClassReader(file).accept(new ClassRemapper(new ClassNode(), collector), ClassReader.SKIP_DEBUG);
        return names;
    }

    static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }
}
