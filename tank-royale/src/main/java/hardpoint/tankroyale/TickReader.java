package hardpoint.tankroyale;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.api.Angles;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns ticks into what the kernel would see in classic Robocode. There a hit is reported a turn later, along with the
 * first scan whose energy shows it, so hits and deaths are held back a turn.
 */
final class TickReader {
    private final int id;
    private final Set<Integer> teammates = new HashSet<>();
    private List<Event> held = new ArrayList<>();

    TickReader(JsonNode gameStarted) {
        id = gameStarted.path("myId").asInt();
        gameStarted.path("teammateIds").forEach(mate -> teammates.add(mate.asInt()));
    }

    /** Tank Royale's degrees run anticlockwise from east. */
    static double heading(JsonNode degrees) {
        return Angles.absolute(Math.toRadians(90 - degrees.asDouble()));
    }

    Observation read(JsonNode tick) {
        JsonNode me = tick.path("botState");
        List<Event> events = tick.path("turnNumber").asInt() == 1 ? new ArrayList<>() : held;
        held = new ArrayList<>();
        tick.path("events").forEach(event -> add(event, events));
        int others = me.path("enemyCount").asInt();
        double energy = me.path("energy").asDouble();
        // No turn follows a round's last.
        if (others == 0 || energy < 0) {
            events.addAll(held);
            held.clear();
        }
        for (Event event : held) {
            others += event instanceof Event.Death ? 1 : 0;
            energy += event instanceof Event.HitByBullet hit
                    ? Physics.damage(hit.bullet().power())
                    : 0;
            energy -= event instanceof Event.BulletHit hit
                    ? Physics.refund(hit.bullet().power())
                    : 0;
        }
        return new Observation(
                tick.path("roundNumber").asInt() - 1,
                tick.path("turnNumber").asInt(),
                body(me),
                Math.max(0, energy),
                heading(me.path("gunDirection")),
                me.path("gunHeat").asDouble(),
                heading(me.path("radarDirection")),
                others,
                events);
    }

    private void add(JsonNode event, List<Event> now) {
        JsonNode bullet = event.path("bullet");
        JsonNode victim = event.path("victimId");
        switch (event.path("type").asText()) {
            case "ScannedBotEvent" -> {
                JsonNode scanned = event.path("scannedBotId");
                if (isEnemy(scanned)) {
                    now.add(new Event.Scan(
                            name(scanned),
                            body(event),
                            Math.max(0, event.path("energy").asDouble()),
                            false));
                }
            }
            case "BotHitWallEvent" -> now.add(new Event.WallHit());
            case "BotHitBotEvent" ->
                now.add(new Event.HitRobot(name(victim), event.path("rammed").asBoolean()));
            case "BulletHitBotEvent" ->
                held.add(
                        victim.asInt() == id
                                ? new Event.HitByBullet(name(bullet.path("ownerId")), bullet(bullet))
                                : new Event.BulletHit(name(victim), bullet(bullet)));
            case "BulletHitBulletEvent" -> {
                JsonNode met = event.path("hitBullet");
                held.add(new Event.BulletHitBullet(bullet(bullet), name(met.path("ownerId")), bullet(met)));
            }
            case "BotDeathEvent" -> {
                if (isEnemy(victim)) {
                    held.add(new Event.Death(name(victim)));
                }
            }
            default -> {}
        }
    }

    private boolean isEnemy(JsonNode bot) {
        return bot.asInt() != id && !teammates.contains(bot.asInt());
    }

    /** As classic Robocode names robots when names are hidden. */
    private static String name(JsonNode bot) {
        return "#" + bot.asInt();
    }

    private static Body body(JsonNode bot) {
        return new Body(
                bot.path("x").asDouble(),
                bot.path("y").asDouble(),
                heading(bot.path("direction")),
                bot.path("speed").asDouble());
    }

    /** Where it would be on the next turn. */
    private static Event.Bullet bullet(JsonNode bullet) {
        double power = bullet.path("power").asDouble();
        double heading = heading(bullet.path("direction"));
        Point place = new Point(bullet.path("x").asDouble(), bullet.path("y").asDouble())
                .project(heading, Physics.bulletSpeed(power));
        return new Event.Bullet(place.x(), place.y(), heading, power);
    }
}
