package hardpoint.lab.robots;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Checks a stranger's JAR without running any of it. */
public final class DownloadedJar {
    private static final long MAX_UNPACKED_BYTES = 100 << 20;

    private DownloadedJar() {}

    /** Throws, with the cause as the message, unless it holds that version of that robot or team. */
    public static void check(Path jar, String name) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            long left = MAX_UNPACKED_BYTES;
            for (ZipEntry entry : zip.stream().toList()) {
                left -= ByteStreams.exhaust(ByteStreams.limit(zip.getInputStream(entry), left + 1));
                if (left < 0) {
                    throw new IOException("it unpacks to more than " + (MAX_UNPACKED_BYTES >> 20) + " MB");
                }
            }
        } catch (ZipException | IllegalArgumentException broken) {
            throw new IOException("it is no whole JAR; it may be a web page", broken);
        }
        List<String> names =
                new RobotArchive(jar).listings().stream().map(Listing::name).toList();
        if (names.stream().noneMatch(held -> held.equals(name) || held.startsWith(name + " "))) {
            throw new IOException("it holds " + (names.isEmpty() ? "no robot" : String.join(" and ", names)));
        }
    }
}
