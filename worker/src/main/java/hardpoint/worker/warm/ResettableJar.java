package hardpoint.worker.warm;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Copies a robot JAR with its classes rewritten, so that their static state can be reset between battles. */
public final class ResettableJar {
    private static final String CLASS = ".class";
    private static final long MAX_BYTES = 64 << 20;

    private ResettableJar() {}

    /**
     * Returns the names of the classes that have static state.
     *
     * @throws RuntimeException if the robot cannot be reset or a class is damaged
     */
    public static List<String> write(Path original, Path copy) throws IOException {
        Map<String, byte[]> files = read(original);
        RobotClasses classes = new RobotClasses();
        files.forEach((name, bytes) -> {
            checkLayout(name, bytes);
            if (name.endsWith(CLASS)) {
                ClassNode type = new ClassNode();
                new ClassReader(bytes).accept(type, 0);
                // A stray copy under another path never loads.
                if (name.equals(type.name + CLASS)) {
                    classes.add(type);
                }
            }
        });
        InterfaceVariables.moveToHolders(classes);
        ResetCheck.check(classes);
        List<String> stateful = StaticsRewriter.rewrite(classes).stream()
                .map(type -> type.name.replace('/', '.'))
                .toList();
        for (ClassNode type : classes.all()) {
            // Resetting a class would run it on the engine's thread, outside the sandbox.
            if (RobotClasses.staticInitializer(type).isPresent()) {
                throw new NotResettable(type.name + " has a second static initialiser");
            }
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            files.put(type.name + CLASS, writer.toByteArray());
        }
        write(files, copy);
        return stateful;
    }

    /** Refuses whatever would let a class load that was not rewritten, or keep a rewritten one from loading. */
    private static void checkLayout(String name, byte[] bytes) {
        String path = name.toUpperCase(Locale.ROOT);
        if (path.matches("META-INF/(VERSIONS/.*|INDEX\\.LIST|.*\\.SF)|.*\\.CLASS/")) {
            throw new NotResettable("its JAR has " + name);
        }
        if (path.equals(JarFile.MANIFEST_NAME)
                && new String(bytes, StandardCharsets.UTF_8).matches("(?ism).*^Class-Path: *\\S.*")) {
            throw new NotResettable("its manifest has a Class-Path");
        }
    }

    private static Map<String, byte[]> read(Path jar) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            if (zip.stream().mapToLong(ZipEntry::getSize).sum() > MAX_BYTES) {
                throw new NotResettable("it is too large to rewrite in memory");
            }
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    private static void write(Map<String, byte[]> files, Path jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
    }
}
