package hardpoint.lab.replay;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.plan.Wiring;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Loads a loadout's plugins to run outside the engine, as their JARs have them, so that they log to the lab.
 *
 * <p>Each battle starts with clean static fields, as it does in the engine. Hardpoint's own plugins have only constants,
 * so all threads share them. Each thread has its own copy of the other classes, and keeps it, with its compiled code,
 * for as long as battles leave its static fields as they were.
 */
public final class PluginLoader {

    private static final Pattern LABS_OWN_CLASSES = Pattern.compile("org\\.(slf4j|pf4j)\\..*");

    private final Supplier<OwnClassesFirst> newCopy;
    private final OwnClassesFirst neverRun;
    private final ThreadLocal<OwnClassesFirst> copies;
    private final LineupChecks lineupChecks;

    public PluginLoader(Loadout loadout) {
        this(loadout, checkedWiring(loadout));
    }

    /** Settings are data, so the same parts from the same JARs need checking only once. */
    PluginLoader(Loadout loadout, ReplayCache cache) {
        this(
                loadout,
                cache.get(
                                () -> keyOf(loadout),
                                () -> Optional.of(checkedWiring(loadout)),
                                wiring -> List.of(ByteBuffer.wrap(wiring)),
                                blocks -> ReplayCache.bytesOf(blocks.get(0)))
                        .orElseThrow());
    }

    private PluginLoader(Loadout loadout, byte[] wiring) {
        Map<String, byte[]> shipped = new HashMap<>();
        Map<String, byte[]> others = new HashMap<>();
        Path shippedFolder = InstallPaths.locate().plugins().toAbsolutePath();
        for (Path jar : jarsOf(loadout)) {
            boolean isShipped = jar.toAbsolutePath().startsWith(shippedFolder)
                    && UserFiles.stem(jar).startsWith("hardpoint-");
            (isShipped ? shipped : others).putAll(classesIn(jar));
        }
        // Shipped classes must be able to see a plugin that replaces one of them.
        if (others.keySet().stream().anyMatch(name -> name.startsWith("hardpoint."))) {
            shipped.forEach(others::putIfAbsent);
        }
        others.put(GeneratedWiring.CLASS_NAME, wiring);
        ClassLoader shared = new OwnClassesFirst(shipped, Wiring.class.getClassLoader());
        newCopy = () -> new OwnClassesFirst(others, shared);
        neverRun = newCopy.get();
        copies = ThreadLocal.withInitial(newCopy);
        lineupChecks = new LineupChecks(loadout);
    }

    /** Builds the robot, so whatever {@code build} refuses is refused here in the same words. */
    private static byte[] checkedWiring(Loadout loadout) {
        try (TempFolder temp = new TempFolder()) {
            Assembler.build(loadout, temp.fresh());
        }
        return new GeneratedWiring(loadout.extensions()).bytes();
    }

    private static String keyOf(Loadout loadout) {
        StringJoiner inputs = new StringJoiner("\n").add(loadout.identity().className());
        loadout.extensions().forEach(extension -> inputs.add(extension.id()));
        jarsOf(loadout).forEach(jar -> inputs.add(ReplayCache.checksum(jar)));
        return "wiring-" + ReplayCache.checksum(inputs.toString());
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
                String name = entry.getName().replaceFirst("\\.class$", "").replace('/', '.');
                if (entry.getName().endsWith(".class")
                        && !LABS_OWN_CLASSES.matcher(name).matches()) {
                    classes.put(name, jar.getInputStream(entry).readAllBytes());
                }
            }
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
        return classes;
    }

    /** Makes the parts of one battle. The battle that this thread asked for before must be over. */
    public Wiring newBattle() {
        if (!StaticFields.areAlike(List.copyOf(copies.get().defined), neverRun)) {
            copies.set(newCopy.get());
        }
        try {
            Class<?> wiring = copies.get().loadClass(GeneratedWiring.CLASS_NAME);
            return lineupChecks.around((Wiring) wiring.getConstructor().newInstance());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("the generated wiring has no usable constructor", impossible);
        }
    }

    /** A plugin's copy of a library wins over the lab's own. */
    private static final class OwnClassesFirst extends ClassLoader {
        final List<Class<?>> defined = new ArrayList<>();
        private final Map<String, byte[]> files;

        OwnClassesFirst(Map<String, byte[]> files, ClassLoader parent) {
            super(parent);
            this.files = files;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] file = files.get(name);
            if (file == null) {
                return getParent().loadClass(name);
            }
            if (findLoadedClass(name) == null) {
                defined.add(defineClass(name, file, 0, file.length));
            }
            return findLoadedClass(name);
        }
    }
}
