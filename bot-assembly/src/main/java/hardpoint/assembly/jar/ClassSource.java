package hardpoint.assembly.jar;

import hardpoint.assembly.UserFiles;
import java.io.Closeable;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JAR or class folder that a robot may draw classes from. */
final class ClassSource implements Closeable {
    private static final Pattern NOTICE = Pattern.compile("(?i)(LICEN[CS]E|NOTICE|COPYING).*");

    final String name;
    final boolean plugin;
    private final @Nullable FileSystem archive;
    private final Path root;

    ClassSource(String name, Path location, boolean plugin) throws IOException {
        this.name = name;
        this.plugin = plugin;
        archive = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location);
        root = archive == null ? location : archive.getPath("/");
    }

    /** The library that a class of the runtime came from. */
    static ClassSource holding(String name, Class<?> member) throws IOException {
        try {
            return new ClassSource(
                    name,
                    Path.of(member.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI()),
                    false);
        } catch (URISyntaxException problem) {
            throw new IOException(problem);
        }
    }

    Optional<byte[]> findClass(String internalName) throws IOException {
        Path file = root.resolve(internalName + ".class");
        return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
    }

    /** Its licence and notice files, by name. */
    Map<String, byte[]> notices() throws IOException {
        Map<String, byte[]> notices = new TreeMap<>();
        Path folder = root.resolve("META-INF");
        if (Files.isDirectory(folder)) {
            for (Path file : UserFiles.list(folder, "")) {
                String fileName = String.valueOf(file.getFileName());
                if (NOTICE.matcher(fileName).matches() && Files.isRegularFile(file)) {
                    notices.put(fileName, Files.readAllBytes(file));
                }
            }
        }
        return notices;
    }

    @Override
    public void close() throws IOException {
        if (archive != null) {
            archive.close();
        }
    }
}
