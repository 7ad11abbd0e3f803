package hardpoint.lab.remote;

import hardpoint.assembly.UserError;
import hardpoint.lab.Digest;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.engine.Engine;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * What the lab and a remote worker say to each other. Each message is a marked line of text, since {@code srun} passes
 * output on by the line, and a login may print lines of its own. The worker speaks first, and names its build. That is
 * the format's version: both ends must have the same.
 */
final class RemoteProtocol {
    static final String GREETING = "hardpoint-worker-build ";
    private static final String MESSAGE = "hardpoint-worker-message ";

    private static final ObjectInputFilter ALLOWED = ObjectInputFilter.Config.createFilter(String.join(
            ";",
            "maxdepth=32",
            "maxarray=" + (1 << 28),
            RemoteProtocol.class.getName() + "$*",
            BattleRequest.class.getName() + "*",
            BattleOutcome.class.getName() + "*",
            ConsoleText.class.getName(),
            Engine.Mode.class.getName(),
            "hardpoint.worker.log.BattleLog*",
            "java.lang.Object;java.lang.String;java.lang.Enum;java.lang.Number;java.lang.Integer;java.lang.Long",
            "java.util.ArrayList;java.util.HashMap;java.util.Map$Entry",
            "java.util.CollSer;java.util.ImmutableCollections$*",
            "!*"));

    /** Goes either way. */
    sealed interface Message extends Serializable {}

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
            boolean allRobotsTrusted,
            String engineKey,
            long patienceSeconds,
            long core)
            implements Message {}

    /** Sent once, before the first battle that needs it. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Jar(byte[] contents) implements Message {}

    record Play(long battle, BattleRequest request) implements Message {}

    /** Sent when the lab no longer wants the outcome of the battle under way. */
    record Abandon() implements Message {}

    /** The worker's answer to a setup that it can follow. */
    record Ready() implements Message {}

    /** The worker's last message, if it cannot go on. */
    record Refusal(String cause) implements Message {}

    /** Sent by the worker every second. */
    record Alive() implements Message {}

    record Console(long battle, ConsoleText text) implements Message {}

    record Result(long battle, BattleOutcome outcome) implements Message {}

    private RemoteProtocol() {}

    /** The version, and a digest of the code that plays and judges a battle. */
    static String build(InstallPaths home) {
        Path lab = home.library("hardpoint-lab");
        try (JarFile jar = new JarFile(lab.toFile())) {
            return jar.getManifest().getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION) + " (build "
                    + Digest.ofText(Digest.ofFile(lab) + Digest.ofFile(home.library("hardpoint-worker"))) + ")";
        } catch (IOException problem) {
            throw UserError.cannot("read", lab, problem);
        }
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
    static Optional<Message> decode(String line) throws IOException {
        Optional<String> text = after(MESSAGE, line);
        if (text.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream unzipped = new GZIPInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(text.get())));
                ObjectInputStream in = new ObjectInputStream(unzipped)) {
            in.setObjectInputFilter(ALLOWED);
            // The checksum is tested only at the end of the stream.
            if (in.readObject() instanceof Message message && unzipped.read() < 0) {
                return Optional.of(message);
            }
            throw new IOException("it is of no known kind");
        } catch (IllegalArgumentException | ClassNotFoundException unreadable) {
            throw new IOException(unreadable);
        }
    }
}
