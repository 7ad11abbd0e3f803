package hardpoint.assembly.jar;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.Closeable;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JAR or class folder that a robot may draw classes from. */
final class ClassSource implements Closeable {
    private static final Pattern NOTICE = Pattern.compile("(?i)(LICEN[CS]E|NOTICE|COPYING).*");
    /** The engine would take a file with one of these endings for a robot or a team, wherever it is in the JAR. */
    private static final Pattern ENGINE_ENDING = Pattern.compile("(?i)\\.(class|java|properties|team|jar|zip)$");

    final String name;
    final boolean plugin;
    private final Path location;
    private final @Nullable FileSystem archive;
    private final Path root;

    ClassSource(String name, Path location, boolean plugin) throws IOException {
        this.name = name;
        this.plugin = plugin;
        this.location = location;
        archive = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location);
        root = archive == null ? location : archive.getPath("/");
    }

    /** The JAR or folder that a class of the runtime came from. */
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

    boolean hasClass(String internalName) {
        return Files.exists(root.resolve(internalName + ".class"));
    }

    byte[] readClass(String internalName) {
        try {
            return Files.readAllBytes(root.resolve(internalName + ".class"));
        } catch (IOException problem) {
            throw UserError.cannot("read", location, problem);
        }
    }

    /** Its licence and notice files, by name. */
    Map<String, byte[]> notices() throws IOException {
        Map<String, byte[]> notices = new TreeMap<>();
        Path folder = root.resolve("META-INF");
        if (Files.isDirectory(folder)) {
            for (Path file : UserFiles.list(folder, "")) {
                String fileName = String.valueOf(file.getFileName());
                if (NOTICE.matcher(fileName).matches() && Files.isRegularFile(file)) {
                    notices.put(ENGINE_ENDING.matcher(fileName).replaceFirst("$0.txt"), Files.readAllBytes(file));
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
