package hardpoint.lab;

import com.google.common.base.Throwables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.slf4j.LoggerFactory;
import org.sqlite.NativeLibraryNotFoundException;

/** A temporary folder, which goes when it is closed or the process is interrupted. */
public final class TempFolder implements AutoCloseable {
    private final Path folder;
    private int children;

    public TempFolder() {
        try {
            folder = Files.createTempDirectory("hardpoint");
        } catch (IOException problem) {
            throw unusable(problem);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** The error for a file that could not be written in the system's temp folder. */
    public static UserError unusable(IOException problem) {
        UserError cause = UserError.cannot("write in the temp folder", system(), problem);
        return new UserError(cause.getMessage() + ". Set TMPDIR to another folder", problem);
    }

    /** Explains a failure if it is that of SQLite or Zstandard to unpack its native code and load it. */
    public static Optional<Throwable> nativeCodeFailure(Throwable failure) {
        boolean nativeCode = Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof NativeLibraryNotFoundException
                        || (cause instanceof LinkageError
                                && String.valueOf(cause.getMessage()).contains("zstd")));
        return nativeCode
                ? Optional.of(new UserError(
                        "cannot load native code from the temp folder " + system() + ", which may be missing, full,"
                                + " read-only or mounted noexec. Set TMPDIR to another folder",
                        failure))
                : Optional.empty();
    }

    /** The system's temp folder, or {@code /tmp} if the former's path has characters that Robocode trips over. */
    public static Path plainlyNamed() throws IOException {
        Path usual = Path.of("/tmp");
        Path chosen = system().toRealPath();
        boolean plain = chosen.toString().matches("[\\w /-]*");
        return plain || !Files.isWritable(usual) ? chosen : usual;
    }

    private static Path system() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** A path inside it that nothing else uses. */
    public synchronized Path fresh() {
        return folder.resolve(Integer.toString(children++));
    }

    @Override
    public synchronized void close() {
        try {
            if (Files.exists(folder)) {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException problem) {
            LoggerFactory.getLogger(TempFolder.class).warn("could not delete {}", folder);
        }
    }
}
