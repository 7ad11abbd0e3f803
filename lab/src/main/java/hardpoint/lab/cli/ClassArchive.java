package hardpoint.lab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;

/**
 * Java's archive of the classes that a replay loads (AppCDS), which shortens the next start. The launcher names the
 * archive, and while there is none it has Java list the classes. Another JVM writes it, since a full disk ends the JVM
 * that does.
 */
final class ClassArchive {
    private static final int PATIENCE_SECONDS = 60;

    private ClassArchive() {}

    /** Writes the archive if it is missing, and deletes one that Java refused. */
    static void update() {
        String archive = System.getProperty("hardpoint.class-archive");
        String list = System.getProperty("hardpoint.class-list");
        try {
            if (archive != null && list != null) {
                write(Path.of(archive), Path.of(list));
            } else if (archive != null
                    && !System.getProperty("java.vm.info", "").contains("sharing")) {
                Files.deleteIfExists(Path.of(archive));
            }
        } catch (IOException unwritable) {
            // The next start is merely slower.
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static void write(Path archive, Path list) throws IOException, InterruptedException {
        Path partial = Path.of(list + ".part");
        Process dump = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xshare:dump",
                        "-XX:-UsePerfData",
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + partial,
                        "-cp",
                        System.getProperty("java.class.path"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            if (dump.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && dump.exitValue() == 0) {
                Files.move(partial, archive, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            dump.destroyForcibly();
            Files.deleteIfExists(partial);
            Files.deleteIfExists(list);
        }
    }
}
