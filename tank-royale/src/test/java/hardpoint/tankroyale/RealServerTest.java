package hardpoint.tankroyale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Runs with {@code -Dtank-royale.server=JAR}, and leaves a new trace for the stand-in in the build's folder. */
@EnabledIfSystemProperty(named = "tank-royale.server", matches = ".+")
class RealServerTest {
    @Test
    void theKernelSeesTheGameAsItIsOnAServerThatListensOnLoopbackAlone() throws Exception {
        TracedDuel duel = new TracedDuel();
        SimpleBot enemy = new SimpleBot("still", "head-on");
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Future<?>> bots = new ArrayList<>();
        Match match = new Match(Path.of(System.getProperty("tank-royale.server")), Optional.empty(), 2, 800, 600);

        List<Match.Score> scores = match.play(2, server -> {
            // Another address of this machine would answer if the server listened on all of them.
            assertThatThrownBy(() -> new Socket("127.0.0.2", server.address.getPort()).close())
                    .isInstanceOf(IOException.class);
            bots.add(threads.submit(() -> {
                duel.play(server.address, server.secret);
                return null;
            }));
            bots.add(threads.submit(() -> {
                enemy.play(server.address, server.secret);
                return null;
            }));
        });
        for (Future<?> bot : bots) {
            bot.get(1, TimeUnit.MINUTES);
        }
        threads.shutdown();

        assertThat(scores).map(Match.Score::bot).containsExactlyInAnyOrder("Weaver 1", "still head-on 1");
        duel.assertThatTheKernelSawTheGameAsItWas(enemy.powers);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of("target", StandInTest.TRACE)))) {
            new ObjectMapper().writeValue(out, new StandInTest.Trace(duel.received, duel.sent, enemy.powers));
        }
    }
}
