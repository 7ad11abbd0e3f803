package hardpoint.lab.robots;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.lang.model.SourceVersion;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Packs a loose robot into a JAR: the classes that it uses, its properties and its data. Equal files give equal bytes. */
final class LooseClasses {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private LooseClasses() {}

    static boolean exists(Path root, String path) {
        return SourceVersion.isName(path.replace('/', '.'), SourceVersion.RELEASE_0)
                && new File(root.toFile(), path + Listing.CLASS).isFile();
    }

    static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    static void pack(Listing robot, Path jar) {
        Map<String, byte[]> entries = entries(robot);
        UserFiles.write(jar, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(ENTRY_TIME);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
            zip.finish();
        });
    }

    private static Map<String, byte[]> entries(Listing robot) {
        Path root = robot.source();
        String main = Listing.pathOf(robot.className());
        Map<String, byte[]> entries = new TreeMap<>();
        try {
            Deque<String> waiting = new ArrayDeque<>(List.of(main));
            while (!waiting.isEmpty()) {
                String name = waiting.removeFirst() + Listing.CLASS;
                if (!entries.containsKey(name)) {
                    byte[] bytes = Files.readAllBytes(root.resolve(name));
                    entries.put(name, bytes);
                    namesIn(bytes, root.resolve(name)).stream()
                            .filter(path -> exists(root, path))
                            .forEach(waiting::add);
                }
            }
            Path properties = root.resolve(main + Listing.PROPERTIES);
            entries.put(
                    main + Listing.PROPERTIES,
                    Files.exists(properties)
                            ? Files.readAllBytes(properties)
                            : ("robot.classname=" + robot.className() + "\n").getBytes(StandardCharsets.UTF_8));
            Path data = root.resolve(main + ".data");
            try (Stream<Path> files = Files.isDirectory(data) ? Files.walk(data) : Stream.empty()) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    entries.put(slashed(root.relativize(file)), Files.readAllBytes(file));
                }
            }
            return entries;
        } catch (IOException problem) {
            throw UserError.cannot("read the files of " + robot.name() + " in", root, problem);
        }
    }

    /** The classes that a class refers to, and its strings, since one may name a class for {@code Class.forName}. */
    private static Set<String> namesIn(byte[] bytes, Path file) {
        Set<String> names = new HashSet<>();
        Remapper collector = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                names.add(name);
                return name;
            }

            @Override
            public Object mapValue(Object value) {
                if (value instanceof String text) {
                    names.add(text.replace('.', '/'));
                }
                return super.mapValue(value);
            }
        };
        try {
            new ClassReader(bytes).accept(new ClassRemapper(new ClassWriter(0), collector), 0);
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            throw new UserError(file + " is not a class file that can be read", damaged);
        }
        return names;
    }
}
