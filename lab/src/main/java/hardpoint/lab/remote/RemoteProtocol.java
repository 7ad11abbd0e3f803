package hardpoint.lab.remote;

import hardpoint.lab.Digest;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.engine.Engine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * What the lab and a remote worker say to each other. Each message is a marked line of text, since {@code srun} passes
 * output on by the line, and a login may print lines of its own. The worker speaks first, and names its build. That is
 * the format's version: both ends must have the same.
 *
 * <p>After the setup, they talk as the lab does to a local worker: a battle's request is answered by console text and
 * then its outcome. Each JAR goes as a byte array, once, before the first request that needs it.
 */
final class RemoteProtocol {
    static final String GREETING = "hardpoint-worker-build ";
    private static final String MESSAGE = "hardpoint-worker-message ";

    private static final ObjectInputFilter ALLOWED = ObjectInputFilter.Config.createFilter(String.join(
            ";",
            "maxdepth=32",
            "maxarray=" + (1 << 28),
            RemoteProtocol.class.getName() + "$*",
            Engine.Mode.class.getName(),
            "hardpoint.worker.**",
            "java.lang.Object;java.lang.String;java.lang.Enum;java.lang.Number;java.lang.Integer;java.lang.Long",
            "java.util.ArrayList;java.util.HashMap;java.util.Map$Entry",
            "java.util.CollSer;java.util.ImmutableCollections$*",
            "!*"));

    /**
     * The lab's first message.
     *
     * @param installed the folder given with {@code --engine}
     * @param core workers of one command have numbers in a row, and so take different cores if they share a machine
     */
    record Setup(
            Engine.Mode mode,
            @Nullable String installed,
            boolean sandbox,
            String engineKey,
            long patienceSeconds,
            int core)
            implements Serializable {}

    /** The messages that have no content. */
    enum Signal {
        /** The worker's answer to a setup that it can follow. */
        READY,
        /** Sent by the worker every second. */
        ALIVE,
        /** Ends the battle under way. The worker sends it back once it has nothing more to say of that battle. */
        ABANDON
    }

    /** The worker's last message, if it cannot go on. */
    record Refusal(String cause) implements Serializable {}

    private RemoteProtocol() {}

    /** The version, and a digest of the code that plays and judges a battle. */
    static String build(InstallPaths home) {
        String code = Digest.ofFile(home.library("hardpoint-lab")) + Digest.ofFile(home.library("hardpoint-worker"));
        return RemoteProtocol.class.getPackage().getImplementationVersion() + " (build " + Digest.ofText(code) + ")";
    }

    /** The rest of a line that has the mark. Other output may have left its own line unfinished before it. */
    static Optional<String> after(String mark, String line) {
        int start = line.indexOf(mark);
        return start < 0
                ? Optional.empty()
                : Optional.of(line.substring(start + mark.length()).strip());
    }

    static String encode(Serializable message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(new GZIPOutputStream(bytes))) {
            out.writeObject(message);
        } catch (IOException notSerializable) {
            throw new UncheckedIOException(notSerializable);
        }
        return MESSAGE + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /**
     * Returns nothing for a line that is no message.
     *
     * @throws IOException if the message is damaged, or holds a class that no message has
     */
    static Optional<Object> decode(String line) throws IOException {
        Optional<String> text = after(MESSAGE, line);
        if (text.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream unzipped = new GZIPInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(text.get())));
                ObjectInputStream in = new ObjectInputStream(unzipped)) {
            in.setObjectInputFilter(ALLOWED);
            Object message = in.readObject();
            // The checksum is tested only at the end of the stream.
            unzipped.readAllBytes();
            return Optional.ofNullable(message);
        } catch (IllegalArgumentException | ClassNotFoundException unreadable) {
            throw new IOException(unreadable);
        }
    }
}
