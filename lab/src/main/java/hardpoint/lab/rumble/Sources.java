package hardpoint.lab.rumble;

import hardpoint.assembly.UserError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.jsoup.Connection;
import org.jsoup.Jsoup;

/** Reads a saved page, or what is at an address that the user gave, within limits of size and time. */
public final class Sources {
    public static final int MAX_MEGABYTES = 20;
    public static final Duration MAX_TIME = Duration.ofMinutes(2);

    private Sources() {}

    public static String text(String fileOrUrl) {
        try {
            byte[] bytes = fileOrUrl.contains("://") ? fetch(fileOrUrl, MAX_TIME) : read(Path.of(fileOrUrl));
            String text = new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "");
            return text.startsWith("From:") || text.startsWith("MIME-Version:") ? pageOfMht(bytes) : text;
        } catch (IOException | MimeException | InvalidPathException problem) {
            throw new UserError("cannot read " + fileOrUrl + ": " + problem.getMessage(), problem);
        }
    }

    /** Follows redirects. The message of its exception is the cause in plain words. */
    static byte[] fetch(String address, Duration limit) throws IOException {
        if (!address.matches("(?i)https?://.+")) {
            throw new IOException("it is no http or https address");
        }
        // With the JDK's HttpClient, jsoup waits for ever for a body that has stalled.
        System.setProperty("jsoup.useHttpClient", "false");
        try {
            Connection.Response response = Jsoup.connect(address)
                    .userAgent("Hardpoint")
                    .ignoreContentType(true)
                    .ignoreHttpErrors(true)
                    .maxBodySize(0) // Its own limit would cut the body short in silence.
                    .timeout((int) limit.toMillis())
                    .execute();
            try (InputStream body = response.bodyStream()) {
                if (response.statusCode() != 200) {
                    throw new IOException("the server answers with HTTP status " + response.statusCode());
                }
                return limited(body);
            }
        } catch (SocketTimeoutException problem) {
            throw new IOException("it takes longer than the limit of " + limit.toSeconds() + " seconds", problem);
        } catch (UnknownHostException | ConnectException problem) {
            throw new IOException("the server cannot be reached", problem);
        } catch (IllegalArgumentException | UncheckedIOException problem) {
            throw new IOException(problem.getMessage(), problem);
        }
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return limited(in);
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    private static byte[] limited(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_MEGABYTES << 20);
        if (in.read() >= 0) {
            throw new IOException("it is larger than the limit of " + MAX_MEGABYTES + " MB");
        }
        return bytes;
    }

    /** A browser's single file is a MIME message, and its first part is the page. */
    private static String pageOfMht(byte[] bytes) throws IOException, MimeException {
        MimeTokenStream message = new MimeTokenStream(MimeConfig.PERMISSIVE);
        message.parse(new ByteArrayInputStream(bytes));
        while (message.next() != EntityState.T_END_OF_STREAM) {
            if (message.getState() == EntityState.T_BODY) {
                return new String(message.getDecodedInputStream().readAllBytes(), StandardCharsets.UTF_8);
            }
        }
        throw new IOException("it ends before the page begins");
    }
}
