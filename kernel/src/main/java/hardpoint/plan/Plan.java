package hardpoint.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A checked loadout, as the data that travels in a robot.
 *
 * @param opponents by robot name, with or without its version
 * @param colours of body, gun, radar, bullet and scan as {@code 0xRRGGBB}; negative keeps the engine's own
 */
public record Plan(RigPlan base, Optional<RigPlan> melee, Map<String, RigPlan> opponents, List<Integer> colours) {
    public static Plan of(RigPlan base) {
        return new Plan(base, Optional.empty(), Map.of(), List.of());
    }

    /** The rig for a robot as the engine names it. An exact version wins over a bare name. */
    public RigPlan against(String scannedName) {
        int copy = scannedName.indexOf(" (");
        String name = (copy < 0 ? scannedName : scannedName.substring(0, copy)).replace("*", "");
        int space = name.indexOf(' ');
        return opponents.getOrDefault(name, space < 0 ? base : opponents.getOrDefault(name.substring(0, space), base));
    }
}
