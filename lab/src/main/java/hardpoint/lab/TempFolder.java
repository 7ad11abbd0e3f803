package hardpoint.lab;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** A temporary folder, which goes when it is closed or the process is interrupted. */
public final class TempFolder implements AutoCloseable {
    private final Path folder;
    private final Thread onExit = new Thread(this::delete);
    private int children;

    public TempFolder() {
        try {
            folder = Files.createTempDirectory("hardpoint");
        } catch (IOException problem) {
            throw UserError.cannot("write in", Path.of(System.getProperty("java.io.tmpdir")), problem);
        }
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** A path inside it that nothing else uses. */
    public synchronized Path fresh() {
        return folder.resolve(Integer.toString(children++));
    }

    @Override
    public void close() {
        delete();
    }

    private synchronized void delete() {
        try {
            if (Files.exists(folder)) {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException problem) {
            LoggerFactory.getLogger(TempFolder.class).warn("could not delete {}", folder);
        }
    }
}
