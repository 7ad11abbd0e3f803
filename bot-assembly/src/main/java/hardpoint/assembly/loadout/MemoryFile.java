package hardpoint.assembly.loadout;

import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.Plan;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** The memory that an opponent's table names. Its bytes are empty if it is of no use. */
record MemoryFile(Path file, byte[] bytes) {
    private static final int MAX_BYTES = 4 << 20;

    static MemoryFile read(TomlNode path, Path folder, String opponent) {
        Path file;
        try {
            file = folder.resolve(path.text("memory")).toAbsolutePath().normalize();
        } catch (InvalidPathException notAPath) {
            throw path.error("memory must be a file's path");
        }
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
            return new MemoryFile(file, bytes);
        } catch (IOException problem) {
            LoggerFactory.getLogger(MemoryFile.class)
                    .warn("{}: ignored {}: {}", path.where(), file, problem.getMessage());
            return new MemoryFile(file, new byte[0]);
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
