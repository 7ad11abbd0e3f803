package hardpoint.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A checked loadout, as the data that travels in a robot.
 *
 * @param opponents by robot name, with or without its version
 * @param colours of body, gun, radar, bullet and scan as {@code 0xRRGGBB}; negative keeps the engine's own
 * @param keepsMemory whether what the parts learn is saved for the next battle
 */
public record Plan(
        PartSetPlan base,
        Optional<PartSetPlan> melee,
        Map<String, Variant> opponents,
        List<Integer> colours,
        boolean keepsMemory) {
    public static Plan of(PartSetPlan base) {
        return new Plan(base, Optional.empty(), Map.of(), List.of(), false);
    }

    /** A name as the engine gives it, less its marks for copies and unpackaged robots. */
    public static String robotName(String scannedName) {
        int copy = scannedName.indexOf(" (");
        return (copy < 0 ? scannedName : scannedName.substring(0, copy)).replace("*", "");
    }

    /** The same without its version. */
    public static String bareName(String scannedName) {
        int space = scannedName.indexOf(' ');
        return robotName(space < 0 ? scannedName : scannedName.substring(0, space));
    }

    /** The key of the table for a robot, if it has one or were to get one. An exact version wins over a bare name. */
    public String keyFor(String scannedName) {
        String exact = robotName(scannedName);
        return opponents.containsKey(exact) || !opponents.containsKey(bareName(exact)) ? exact : bareName(exact);
    }

    public Optional<Variant> variantFor(String scannedName) {
        return Optional.ofNullable(opponents.get(keyFor(scannedName)));
    }

    public PartSetPlan against(String scannedName) {
        return variantFor(scannedName).map(Variant::partSet).orElse(base);
    }

    /** The base first. */
    public List<PartSetPlan> partSets() {
        List<PartSetPlan> partSets = new ArrayList<>(List.of(base));
        melee.ifPresent(partSets::add);
        opponents.values().forEach(variant -> partSets.add(variant.partSet()));
        return partSets;
    }
}
