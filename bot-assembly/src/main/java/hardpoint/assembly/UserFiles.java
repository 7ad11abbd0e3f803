package hardpoint.assembly;

import com.google.common.io.MoreFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reading what users wrote, and writing what they will keep. */
public final class UserFiles {
    private static final int MAX_TEXT_BYTES = 4 << 20;
    private static final int MAX_NAME = 80;

    /** Fills a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private UserFiles() {}

    /** UTF-8 text, without the byte order mark that Windows editors add. */
    public static String readText(Path file) {
        try {
            if (Files.size(file) > MAX_TEXT_BYTES) {
                throw new UserError(file + " is larger than the limit of " + (MAX_TEXT_BYTES >> 20) + " MB");
            }
            return Files.readString(file).replace("\uFEFF", "");
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    /** Writes the whole file or, on any failure, leaves what was there. */
    public static void write(Path file, Content content) {
        try {
            if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), content);
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A device or a pipe must stay what it is.
                fill(file, content);
            }
        } catch (IOException problem) {
            throw UserError.cannot("write", file, problem);
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        createFolder(Objects.requireNonNull(target.getParent()));
        Path partial = target.resolveSibling("." + UUID.randomUUID() + ".part");
        try {
            fill(partial, content);
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void fill(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
    }

    public static void writeText(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    public static void createFolder(Path folder) throws IOException {
        // createDirectories refuses a link to a folder.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** The files directly in a folder whose names end a certain way, in order. */
    public static List<Path> list(Path folder, String ending) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(ending))
                    .sorted()
                    .toList();
        } catch (IOException problem) {
            throw UserError.cannot("list", folder, problem);
        }
    }

    /** Text as a short name that any file system takes. */
    public static String safeName(String text) {
        return StringUtils.left(text.replaceAll("[^A-Za-z0-9.]+", "_"), MAX_NAME);
    }

    /** A file's name without its last extension. */
    public static String stem(Path file) {
        return MoreFiles.getNameWithoutExtension(file);
    }

    /**
     * The shipped file of that name, or else the file at that path. A shipped name such as {@code samples} means the
     * same in every folder; a file of the user's that is called so is {@code ./samples}.
     */
    public static Optional<Path> find(String nameOrPath, Path relativeTo, Path shipped, String ending) {
        try {
            Path own = relativeTo.resolve(nameOrPath);
            Path named = shipped.resolve(nameOrPath + ending);
            boolean bareName = Path.of(nameOrPath).getParent() == null;
            return (bareName ? Stream.of(named, own, shipped.resolve(nameOrPath)) : Stream.of(own, named))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }
}
