package hardpoint.tankroyale;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** A connection over a WebSocket. */
final class SocketConnection implements Connection, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final ObjectMapper json = new ObjectMapper();
    private final BlockingQueue<Optional<JsonNode>> inbox = new LinkedBlockingQueue<>();
    private final WebSocket socket;

    SocketConnection(URI server) throws IOException, InterruptedException {
        try {
            socket = HttpClient.newBuilder()
                    // Every hand-over between threads comes out of the turn's time.
                    .executor(Runnable::run)
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .build()
                    .newWebSocketBuilder()
                    .connectTimeout(PATIENCE)
                    .buildAsync(server, new Listener())
                    .get();
        } catch (ExecutionException refused) {
            throw new IOException("no Tank Royale server answers at " + server, refused);
        }
    }

    @Override
    public Optional<JsonNode> receive() throws InterruptedException {
        return inbox.take();
    }

    @Override
    public void send(JsonNode message) {
        socket.sendText(message.toString(), true)
                .exceptionally(gone -> {
                    abort();
                    return socket;
                })
                .join();
    }

    @Override
    public void close() {
        abort();
    }

    /** Also ends a wait for a message. */
    void abort() {
        socket.abort();
        inbox.add(Optional.empty());
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                try {
                    inbox.add(Optional.of(json.readTree(text.toString())));
                } catch (JsonProcessingException notJson) {
                    throw new UncheckedIOException(notJson);
                }
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            inbox.add(Optional.of(Connection.message(CLOSED).put("reason", reason)));
            inbox.add(Optional.empty());
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable failure) {
            inbox.add(Optional.empty());
        }
    }
}
