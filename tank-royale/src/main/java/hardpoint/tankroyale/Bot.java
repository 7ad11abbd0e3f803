package hardpoint.tankroyale;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hardpoint.api.Arena;
import hardpoint.kernel.Kernel;
import hardpoint.robot.HardpointRobot;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plays one game after another on a kernel, until the server goes. */
public final class Bot {
    private static final int KNOWN_BEHAVIOUR = 1;

    private final Connection server;
    private final Function<Arena, Kernel> kernels;
    private final Intents intents;
    private final Map<String, String> variables;
    private final PrintStream log;
    private boolean accepted;

    /** @param variables those that Tank Royale's booter sets */
    Bot(
            Connection server,
            Function<Arena, Kernel> kernels,
            Intents intents,
            Map<String, String> variables,
            PrintStream log) {
        this.server = server;
        this.kernels = kernels;
        this.intents = intents;
        this.variables = variables;
        this.log = log;
    }

    /** Takes the class of a robot that Hardpoint built, and the bot's JSON file. */
    public static void main(String[] arguments) throws InterruptedException, ReflectiveOperationException {
        HardpointRobot robot = Class.forName(arguments[0])
                .asSubclass(HardpointRobot.class)
                .getConstructor()
                .newInstance();
        try (SocketConnection server =
                new SocketConnection(URI.create(System.getenv().getOrDefault("SERVER_URL", "ws://localhost:7654")))) {
            JsonNode entry = new ObjectMapper().readTree(new File(arguments[1]));
            Map<String, String> variables = new HashMap<>(Map.of(
                    "BOT_NAME", entry.path("name").asText(),
                    "BOT_VERSION", entry.path("version").asText(),
                    "BOT_AUTHORS", entry.path("authors").path(0).asText()));
            variables.putAll(System.getenv());
            new Bot(server, robot::startWithoutEngine, new Intents(robot.plan().colours()), variables, System.err)
                    .run();
        } catch (IOException | IllegalArgumentException problem) {
            System.err.println(problem.getMessage());
            System.exit(1);
        }
    }

    /** Throws if the server turns the bot away. */
    void run() throws IOException, InterruptedException {
        Game game = null;
        for (Optional<JsonNode> next = server.receive(); next.isPresent(); next = server.receive()) {
            JsonNode message = next.get();
            String type = message.path("type").asText();
            if (type.equals("ServerHandshake")) {
                server.send(handshake(message));
            } else if (type.equals("GameStartedEventForBot")) {
                accepted = true;
                game = new Game(message, kernels, intents, log);
                server.send(Connection.message("BotReady"));
            } else if (type.equals(Connection.CLOSED)
                    && !accepted
                    && !message.path("reason").asText().isEmpty()) {
                throw new IOException("the server closed the connection: "
                        + message.path("reason").asText());
            } else if (game != null) {
                game.take(message).ifPresent(server::send);
            }
        }
    }

    private JsonNode handshake(JsonNode greeting) {
        int behaviour = greeting.path("behaviorVersion").asInt(KNOWN_BEHAVIOUR);
        if (behaviour != KNOWN_BEHAVIOUR) {
            log.println("This bot knows the rules of behaviorVersion " + KNOWN_BEHAVIOUR + ", and the server has "
                    + behaviour + ", so it may play badly.");
        }
        ObjectNode answer = Connection.message("BotHandshake")
                .put("sessionId", greeting.path("sessionId").asText())
                .put("isDroid", false);
        Map.of(
                        "name", "BOT_NAME",
                        "version", "BOT_VERSION",
                        "description", "BOT_DESCRIPTION",
                        "homepage", "BOT_HOMEPAGE",
                        "platform", "BOT_PLATFORM",
                        "programmingLang", "BOT_PROG_LANG",
                        "secret", "SERVER_SECRET",
                        "teamName", "TEAM_NAME",
                        "teamVersion", "TEAM_VERSION")
                .forEach((key, variable) -> variable(variable).ifPresent(value -> answer.put(key, value)));
        variable("TEAM_ID").ifPresent(team -> answer.put("teamId", Integer.parseInt(team)));
        Map.of("authors", "BOT_AUTHORS", "gameTypes", "BOT_GAME_TYPES", "countryCodes", "BOT_COUNTRY_CODES")
                .forEach((key, variable) -> variable(variable)
                        .ifPresent(list ->
                                Stream.of(list.split(",")).map(String::strip).forEach(answer.putArray(key)::add)));
        variable("BOT_INITIAL_POS").ifPresent(place -> putPosition(place, answer.putObject("initialPosition")));
        return answer;
    }

    /** Any of the three numbers may be left out. */
    private static void putPosition(String typed, ObjectNode position) {
        String[] numbers = typed.split(",", -1);
        List<String> keys = List.of("x", "y", "direction");
        for (int index = 0; index < Math.min(keys.size(), numbers.length); index++) {
            if (!numbers[index].isBlank()) {
                position.put(keys.get(index), Double.parseDouble(numbers[index]));
            }
        }
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isBlank());
    }
}
