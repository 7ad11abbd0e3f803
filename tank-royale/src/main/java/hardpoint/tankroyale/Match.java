package hardpoint.tankroyale;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.StringUtils;

/**
 * One game on the user's own server, with the limits of its presets.
 *
 * @param server the JAR of Tank Royale's server
 * @param booter that of its booter, if that is to start the bots
 */
public record Match(Path server, Optional<Path> booter, int rounds, int width, int height) {
    private static final int TURN_MICROS = 30_000;
    private static final int READY_MICROS = 10_000_000;
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** One bot's result. */
    public record Score(String bot, int points, int firstPlaces, int bulletDamage) {}

    /** Returns the scores, the best first. */
    public List<Score> play(List<Path> bots) {
        return play(bots.size(), local -> {
            for (Path bot : bots) {
                local.startBot(bot, booter);
            }
        });
    }

    interface Starter {
        void start(LocalServer server) throws IOException, InterruptedException;
    }

    List<Score> play(int count, Starter bots) {
        ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor();
        try (LocalServer local = new LocalServer(server);
                SocketConnection controller = local.connect()) {
            bots.start(local);
            AtomicLong heard = new AtomicLong(System.nanoTime());
            Runnable check = () -> {
                if (local.ended().isPresent() || System.nanoTime() - heard.get() > PATIENCE.toNanos()) {
                    controller.abort();
                }
            };
            ScheduledFuture<?> checks = watchdog.scheduleWithFixedDelay(check, 0, 200, TimeUnit.MILLISECONDS);
            Optional<List<Score>> scores = control(controller, local.secret, count, () -> heard.set(System.nanoTime()));
            checks.cancel(false);
            return scores.orElseThrow(() -> new UserError("the game was not played to its end: "
                    + local.ended().map(name -> name + " stopped").orElse("a bot did not join, or did not get ready")));
        } catch (IOException problem) {
            throw new UserError("cannot play on " + server + ": " + problem.getMessage(), problem);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new UserError("interrupted", interrupted);
        } finally {
            watchdog.shutdownNow();
        }
    }

    /** Starts the game once this many bots have joined. Empty if it does not end well. */
    Optional<List<Score>> control(Connection controller, String secret, int bots, Runnable onMessage)
            throws InterruptedException {
        boolean started = false;
        for (Optional<JsonNode> next = controller.receive(); next.isPresent(); next = controller.receive()) {
            JsonNode message = next.get();
            String type = message.path("type").asText();
            onMessage.run();
            if (type.equals("ServerHandshake")) {
                controller.send(Connection.message("ControllerHandshake")
                        .put("sessionId", message.path("sessionId").asText())
                        .put("name", "Hardpoint")
                        .put("version", "1")
                        .put("secret", secret));
            } else if (type.equals("BotListUpdate")
                    && !started
                    && message.path("bots").size() >= bots) {
                started = true;
                controller.send(startGame(message.path("bots")));
            } else if (type.equals("GameEndedEventForObserver")) {
                return Optional.of(Streams.stream(message.path("results"))
                                .map(Match::score)
                                .sorted(Comparator.comparingInt(score -> -score.points))
                                .toList())
                        .filter(scores -> scores.size() > 1);
            } else if (type.equals("GameAbortedEvent")) {
                break;
            }
        }
        return Optional.empty();
    }

    private JsonNode startGame(JsonNode bots) {
        ObjectNode start = Connection.message("StartGame");
        ArrayNode addresses = start.putArray("botAddresses");
        bots.forEach(bot -> addresses.add(bot.<ObjectNode>deepCopy().retain("host", "port")));
        ObjectNode setup =
                start.putObject("gameSetup").put("gameType", "custom").put("defaultTurnsPerSecond", -1);
        Map.<String, Number>of(
                        "arenaWidth", width,
                        "arenaHeight", height,
                        "minNumberOfParticipants", bots.size(),
                        "maxNumberOfParticipants", bots.size(),
                        "numberOfRounds", rounds,
                        "gunCoolingRate", Arena.STANDARD.coolingRate(),
                        "maxInactivityTurns", Physics.INACTIVITY_TURNS,
                        "turnTimeout", TURN_MICROS,
                        "readyTimeout", READY_MICROS)
                .forEach((key, value) ->
                        setup.putPOJO(key, value).put("is" + StringUtils.capitalize(key) + "Locked", false));
        return start;
    }

    private static Score score(JsonNode result) {
        return new Score(
                result.path("name").asText() + " " + result.path("version").asText(),
                result.path("totalScore").asInt(),
                result.path("firstPlaces").asInt(),
                result.path("bulletDamage").asInt());
    }
}
