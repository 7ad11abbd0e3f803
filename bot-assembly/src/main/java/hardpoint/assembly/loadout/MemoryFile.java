package hardpoint.assembly.loadout;

import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.Plan;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/**
 * The memory that an opponent's table names.
 *
 * @param portablePath as the table has it if that leads downwards, and else the file's name alone
 * @param bytes empty if it is of no use
 */
record MemoryFile(Path file, String portablePath, byte[] bytes) {
    private static final int MAX_BYTES = 4 << 20;

    /** Looks beside the loadout, and then beside the shipped ones. */
    static MemoryFile read(TomlNode path, Path folder, Path shipped, String opponent) {
        Path typed;
        try {
            typed = Path.of(path.text("memory")).normalize();
        } catch (InvalidPathException notAPath) {
            throw path.error("memory must be a file's path");
        }
        boolean isShipped = Files.notExists(folder.resolve(typed)) && Files.exists(shipped.resolve(typed));
        Path file =
                (isShipped ? shipped : folder).resolve(typed).toAbsolutePath().normalize();
        String portablePath = String.valueOf(
                        typed.getRoot() != null || typed.startsWith("..") ? typed.getFileName() : typed)
                .replace(File.separatorChar, '/');
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (IOException problem) {
            throw path.error(
                    String.valueOf(UserError.cannot("read", file, problem).getMessage()));
        }
        if (bytes.length > MAX_BYTES) {
            throw path.error(file + " is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        try {
            String enemy = OpponentMemory.read(bytes).enemy();
            if (!Plan.bareName(enemy).equals(Plan.bareName(RobotNames.tidy(opponent)))) {
                throw new IOException("it is about " + enemy);
            }
            return new MemoryFile(file, portablePath, bytes);
        } catch (IOException problem) {
            LoggerFactory.getLogger(MemoryFile.class)
                    .warn("{}: ignored {}: {}", path.where(), file, problem.getMessage());
            return new MemoryFile(file, portablePath, new byte[0]);
        }
    }

    /** A loadout that came from no file, such as a recording's, has only the path. */
    static byte[] bytesOf(TomlNode node) {
        return node.value() instanceof MemoryFile memory ? memory.bytes : new byte[0];
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
