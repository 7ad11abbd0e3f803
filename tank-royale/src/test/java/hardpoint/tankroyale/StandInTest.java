package hardpoint.tankroyale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.zip.GZIPInputStream;
import org.java_websocket.WebSocket;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import org.junit.jupiter.api.Test;

/** The stand-in says what a real server once said, and waits for an answer wherever that server did. */
class StandInTest {
    static final String TRACE = "duel.json.gz";
    private static final Set<String> NEED_ANSWERS =
            Set.of("ServerHandshake", "GameStartedEventForBot", "TickEventForBot");

    /** @param powers of the enemy's shots */
    record Trace(List<JsonNode> received, List<JsonNode> sent, List<Double> powers) {}

    private static Trace trace() throws IOException {
        try (InputStream in = new GZIPInputStream(StandInTest.class.getResourceAsStream(TRACE))) {
            return new ObjectMapper().readValue(in, Trace.class);
        }
    }

    private static TracedDuel play(List<JsonNode> messages, String parting) throws Exception {
        Iterator<JsonNode> left = messages.iterator();
        CountDownLatch started = new CountDownLatch(1);
        WebSocketServer standIn = new WebSocketServer(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)) {
            @Override
            public void onStart() {
                started.countDown();
            }

            @Override
            public void onOpen(WebSocket bot, ClientHandshake handshake) {
                onMessage(bot, "");
            }

            @Override
            public void onMessage(WebSocket bot, String answer) {
                while (left.hasNext()) {
                    JsonNode message = left.next();
                    bot.send(message.toString());
                    if (NEED_ANSWERS.contains(message.path("type").asText())) {
                        return;
                    }
                }
                bot.close(CloseFrame.POLICY_VALIDATION, parting);
            }

            @Override
            public void onClose(WebSocket bot, int code, String reason, boolean remote) {}

            @Override
            public void onError(WebSocket bot, Exception failure) {
                throw new AssertionError(failure);
            }
        };
        standIn.setTcpNoDelay(true);
        standIn.start();
        try {
            started.await();
            TracedDuel duel = new TracedDuel();
            duel.play(URI.create("ws://127.0.0.1:" + standIn.getPort()), "a secret");
            return duel;
        } finally {
            standIn.stop();
        }
    }

    @Test
    void theBotAnswersEveryTickAsItDidOnTheRealServerAndEndsWhenTheServerGoes() throws Exception {
        Trace trace = trace();

        TracedDuel duel = play(trace.received, "");

        duel.assertThatTheKernelSawTheGameAsItWas(trace.powers);
        assertThat(duel.sent).hasSameSizeAs(trace.sent);
        Comparator<JsonNode> butForRounding = (one, other) ->
                one.equals(other) || (one.isNumber() && Math.abs(one.asDouble() - other.asDouble()) < 1e-9) ? 0 : 1;
        for (int index = 1; index < trace.sent.size(); index++) {
            assertThat(duel.sent.get(index).equals(butForRounding, trace.sent.get(index)))
                    .as("answer %d", index)
                    .isTrue();
        }
        assertThat(duel.sent.get(0).path("secret").asText()).isEqualTo("a secret");
        assertThat(duel.sent.get(0).path("authors")).map(JsonNode::asText).containsExactly("Hardpoint", "Tests");
        assertThat(duel.log.toString(StandardCharsets.UTF_8))
                .startsWith("Played ")
                .doesNotContain("behaviorVersion");
    }

    @Test
    void itSaysSoIfTheRulesAreNotThoseThatItKnows() throws Exception {
        ObjectNode greeting = (ObjectNode) trace().received.get(0);

        assertThat(play(List.of(greeting.put("behaviorVersion", 2)), "").log.toString(StandardCharsets.UTF_8))
                .contains("behaviorVersion 1, and the server has 2");
    }

    @Test
    void aBotThatIsTurnedAwaySaysWhy() {
        assertThatThrownBy(() -> play(trace().received.subList(0, 1), "Wrong secret"))
                .hasMessageContaining("Wrong secret");
    }
}
