package hardpoint.tankroyale;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.io.PrintStream;
import java.util.Optional;
import java.util.function.Function;

/** One game, as a bot plays it. */
final class Game {
    private static final int WARM_UP_TICKS = 300;

    private final Kernel kernel;
    private final TickReader ticks;
    private final Intents intents;
    private final PrintStream log;
    private int turns;
    private int skippedTurns;
    private int enemyShots;

    /** Returns once the code is warm, since the first turn has no more time than any other. */
    Game(JsonNode started, Function<Arena, Kernel> kernels, Intents intents, PrintStream log) {
        this.intents = intents;
        this.log = log;
        JsonNode setup = started.path("gameSetup");
        kernel = kernels.apply(new Arena(
                setup.path("arenaWidth").asDouble(),
                setup.path("arenaHeight").asDouble(),
                setup.path("gunCoolingRate").asDouble(),
                setup.path("numberOfRounds").asInt()));
        ticks = new TickReader(started);
        ObjectNode tick = Connection.message("TickEventForBot");
        tick.putArray("events").add(Connection.message("ScannedBotEvent")).add(Connection.message("BulletHitBotEvent"));
        for (int count = 0; count < WARM_UP_TICKS; count++) {
            Observation seen = new TickReader(started).read(tick);
            tick.put(
                    "intent",
                    intents.of(new Orders(Drive.STILL, seen.gunHeading(), 0, 0, 0, false, -1), tick)
                            .toString());
        }
    }

    /** Returns the answer to a message of the server, if it needs one. */
    Optional<JsonNode> take(JsonNode message) {
        switch (message.path("type").asText()) {
            case "TickEventForBot" -> {
                Orders orders = kernel.turn(ticks.read(message));
                turns++;
                enemyShots += kernel.world().detected().size();
                return Optional.of(intents.of(orders, message));
            }
            case "SkippedTurnEvent" -> skippedTurns++;
            case "GameEndedEventForBot" -> {
                kernel.endBattle();
                log.println("Played " + turns + " turns, skipped " + skippedTurns + ", and saw " + enemyShots
                        + " enemy shots.");
            }
            default -> {}
        }
        return Optional.empty();
    }
}
