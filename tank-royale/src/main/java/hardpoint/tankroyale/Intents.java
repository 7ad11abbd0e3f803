package hardpoint.tankroyale;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.kernel.turn.Orders;
import java.util.HexFormat;
import java.util.List;

/** Turns the kernel's orders into a bot's intent. The server resets what an intent leaves out, so each has everything. */
record Intents(List<Integer> colours) {
    private static final List<String> COLOURED =
            List.of("bodyColor", "turretColor", "radarColor", "bulletColor", "scanColor");
    /** The server fires only if some energy is left. */
    private static final double LEAST_ENERGY = 1e-5;

    ObjectNode of(Orders orders, JsonNode tick) {
        JsonNode me = tick.path("botState");
        Drive drive = orders.drive();
        ObjectNode intent = Connection.message("BotIntent")
                // Asked for the speed that classic rules would give, the server gives it too.
                .put(
                        "targetSpeed",
                        Physics.nextVelocity(me.path("speed").asDouble(), drive.distance(), drive.maxSpeed()))
                .put("turnRate", rate(drive.turn()))
                .put("gunTurnRate", rate(orders.gunTurn()))
                .put("radarTurnRate", rate(orders.radarTurn()))
                .put("firepower", Physics.clamp(me.path("energy").asDouble() - LEAST_ENERGY, 0, orders.fire()))
                .put("adjustGunForBodyTurn", true)
                .put("adjustRadarForBodyTurn", true)
                .put("adjustRadarForGunTurn", true)
                .put("rescan", true)
                .put("fireAssist", false);
        for (int index = 0; index < colours.size(); index++) {
            if (colours.get(index) >= 0) {
                intent.put(COLOURED.get(index), "#" + HexFormat.of().toHexDigits(colours.get(index), 6));
            }
        }
        return intent;
    }

    /** The server cuts it to what one turn allows. */
    private static double rate(double rightTurn) {
        return -Math.toDegrees(Physics.clamp(rightTurn, -Math.PI, Math.PI));
    }
}
