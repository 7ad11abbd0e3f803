package hardpoint.lab.replay;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import hardpoint.assembly.UserError;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.TempFolder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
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
 * The class files of a loadout's generated wiring and of its plugins, by their names with slashes. The latter are as
 * the plugins' JARs have them, so that they log to the lab.
 *
 * @param reloaded those that each battle must load again, to start with clean static fields
 */
record PluginClasses(Map<String, byte[]> kept, Map<String, byte[]> reloaded) {

    private static final Pattern SHARED_LIBRARIES = Pattern.compile("org/(slf4j|pf4j)/.*");

    /** Builds the robot, so whatever {@code build} refuses is refused here in the same words. */
    static PluginClasses of(Loadout loadout) {
        Map<String, byte[]> robot;
        try (TempFolder temp = new TempFolder()) {
            robot = classesIn(Assembler.build(loadout, temp.fresh()));
        }
        Map<String, byte[]> plugins = new HashMap<>();
        jarsOf(loadout).forEach(jar -> plugins.putAll(classesIn(jar)));
        plugins.put(GeneratedWiring.CLASS_NAME.replace('.', '/'), new GeneratedWiring(loadout.extensions()).bytes());
        plugins.keySet().removeIf(SHARED_LIBRARIES.asMatchPredicate());
        // The build removes and renames a library's classes, but those in the plugin's JAR still need them all.
        Map<String, Set<String>> uses = new HashMap<>();
        Function<String, Set<String>> usedBy = name -> plugins.containsKey(name)
                ? uses.computeIfAbsent(name, unused -> classesUsedBy(plugins.get(name)))
                : Set.of();
        plugins.keySet().retainAll(reachable(robot.keySet(), usedBy));
        robot.putAll(plugins);

        // A package is never divided, since classes from two loaders cannot use each other's package-private members.
        SetMultimap<String, String> users = HashMultimap.create();
        uses.forEach((user, used) -> used.forEach(name -> users.put(packageOf(name), packageOf(user))));
        StaticState state = new StaticState(robot.values());
        Set<String> stateful = reachable(
                plugins.keySet().stream()
                        .filter(state::isIn)
                        .map(PluginClasses::packageOf)
                        .toList(),
                users::get);
        return split(plugins, name -> stateful.contains(packageOf(name)));
    }

    private static PluginClasses split(Map<String, byte[]> files, Predicate<String> reloaded) {
        PluginClasses classes = new PluginClasses(new HashMap<>(), new HashMap<>());
        files.forEach((name, file) -> (reloaded.test(name) ? classes.reloaded : classes.kept).put(name, file));
        return classes;
    }

    private static List<Path> jarsOf(Loadout loadout) {
        return loadout.catalog().pluginsFor(loadout.extensions()).stream()
                .map(loadout.catalog()::jarOf)
                .toList();
    }

    private static Map<String, byte[]> classesIn(Path file) {
        Map<String, byte[]> classes = new HashMap<>();
        try (ZipFile jar = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    classes.put(
                            entry.getName().replaceFirst("\\.class$", ""),
                            jar.getInputStream(entry).readAllBytes());
                }
            }
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
        return classes;
    }

    private static Set<String> reachable(Iterable<String> starts, Function<String, Set<String>> next) {
        return Sets.newHashSet(Traverser.forGraph(next::apply).breadthFirst(starts));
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

    private static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** Settings are data, so the same parts from the same JARs need checking only once. */
    static PluginClasses of(Loadout loadout, ReplayCache cache) {
        return cache.get(
                        () -> keyOf(loadout),
                        () -> Optional.of(of(loadout)),
                        PluginClasses::encode,
                        PluginClasses::decode)
                .orElseThrow();
    }

    private static String keyOf(Loadout loadout) {
        StringJoiner inputs = new StringJoiner("\n").add(loadout.identity().className());
        loadout.extensions().forEach(extension -> inputs.add(extension.id()));
        jarsOf(loadout).forEach(jar -> inputs.add(ReplayCache.checksum(jar)));
        return "classes-" + ReplayCache.checksum(inputs.toString());
    }

    /** The names of the reloaded classes, and then all the files, each of which holds its own name. */
    private List<ByteBuffer> encode() {
        Stream<byte[]> names = Stream.of(String.join("\n", reloaded.keySet()).getBytes(StandardCharsets.UTF_8));
        return Streams.concat(names, kept.values().stream(), reloaded.values().stream())
                .map(ByteBuffer::wrap)
                .toList();
    }

    private static PluginClasses decode(List<ByteBuffer> blocks) {
        List<String> reloaded =
                StandardCharsets.UTF_8.decode(blocks.get(0)).toString().lines().toList();
        Map<String, byte[]> files = new HashMap<>();
        blocks.stream()
                .skip(1)
                .map(ReplayCache::bytesOf)
                .forEach(file -> files.put(new ClassReader(file).getClassName(), file));
        return split(files, reloaded::contains);
    }
}
