package hardpoint.tankroyale;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** An opponent that speaks the protocol by itself, with none of the kernel. Its main method takes its movement and gun. */
final class SimpleBot {
    /** Of its shots, in all rounds. */
    final List<Double> powers = new CopyOnWriteArrayList<>();

    private final String movement;
    private final boolean leads;
    private JsonNode enemy = Connection.message("none");

    SimpleBot(String movement, String gun) {
        this.movement = movement;
        leads = gun.equals("linear");
    }

    public static void main(String[] arguments) throws Exception {
        new SimpleBot(arguments[0], arguments[1])
                .play(URI.create(System.getenv("SERVER_URL")), System.getenv("SERVER_SECRET"));
    }

    void play(URI address, String secret) throws IOException, InterruptedException {
        try (SocketConnection server = new SocketConnection(address)) {
            for (Optional<JsonNode> next = server.receive(); next.isPresent(); next = server.receive()) {
                JsonNode message = next.get();
                switch (message.path("type").asText()) {
                    case "ServerHandshake" -> {
                        ObjectNode answer = Connection.message("BotHandshake")
                                .put("name", movement + (leads ? " linear" : " head-on"))
                                .put("version", "1")
                                .put("isDroid", false)
                                .put("secret", secret)
                                .put("sessionId", message.path("sessionId").asText());
                        answer.putArray("authors").add("Hardpoint");
                        server.send(answer);
                    }
                    case "GameStartedEventForBot" -> server.send(Connection.message("BotReady"));
                    case "TickEventForBot" -> server.send(intent(message));
                    case "GameEndedEventForBot" ->
                        System.err.println("The simple bot fired " + powers.size() + " shots.");
                    default -> {}
                }
            }
        }
    }

    private JsonNode intent(JsonNode tick) {
        JsonNode me = tick.path("botState");
        boolean seen = false;
        for (JsonNode event : tick.path("events")) {
            String type = event.path("type").asText();
            seen |= type.equals("ScannedBotEvent");
            enemy = type.equals("ScannedBotEvent") ? event : enemy;
            if (type.equals("BulletFiredEvent")) {
                powers.add(event.at("/bullet/power").asDouble());
            }
        }
        double east = enemy.path("x").asDouble() - me.path("x").asDouble();
        double north = enemy.path("y").asDouble() - me.path("y").asDouble();
        double bearing = Math.toDegrees(Math.atan2(north, east));
        double lateral = enemy.path("speed").asDouble()
                * Math.sin(Math.toRadians(enemy.path("direction").asDouble() - bearing));
        double gunTurn = turn(
                bearing + (leads ? Math.toDegrees(Math.asin(lateral / Physics.bulletSpeed(2))) : 0),
                me.path("gunDirection"));
        return drive(me, bearing)
                .put("gunTurnRate", gunTurn)
                .put("radarTurnRate", seen ? 2 * turn(bearing, me.path("radarDirection")) : 45)
                .put("firepower", seen && Math.abs(gunTurn) < 5 ? 2 : 0)
                .put("adjustGunForBodyTurn", true)
                .put("adjustRadarForBodyTurn", true)
                .put("adjustRadarForGunTurn", true)
                .put("rescan", true)
                .put("fireAssist", false);
    }

    private ObjectNode drive(JsonNode me, double bearing) {
        ObjectNode intent = Connection.message("BotIntent");
        double side = Math.rint(me.path("direction").asDouble() / 90) * 90;
        Body body =
                new Body(me.path("x").asDouble(), me.path("y").asDouble(), TickReader.heading(me.path("direction")), 0);
        boolean atCorner = Arena.STANDARD.room(body, body.heading()) < 50;
        return switch (movement) {
            case "circling" -> intent.put("targetSpeed", 5).put("turnRate", 5);
            case "ramming" -> intent.put("targetSpeed", 8).put("turnRate", turn(bearing, me.path("direction")));
            case "walls" ->
                intent.put("targetSpeed", atCorner ? 1 : 8)
                        .put("turnRate", atCorner ? 10 : turn(side, me.path("direction")));
            default -> intent;
        };
    }

    private static double turn(double to, JsonNode from) {
        return Math.IEEEremainder(to - from.asDouble(), 360);
    }
}
