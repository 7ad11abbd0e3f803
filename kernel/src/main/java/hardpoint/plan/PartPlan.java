package hardpoint.plan;

import java.util.List;
import java.util.stream.Stream;

/**
 * One part to make.
 *
 * @param name what the loadout calls it
 * @param id the extension to make it from
 * @param shared for a gun, whether one instance serves all enemies
 * @param settings in the order of the extension's settings record
 */
public record PartPlan(String name, String id, boolean shared, List<SettingValue> settings) {
    /** The id that stands for a half of the robot that a loadout hosts. */
    public static final String HOSTED = "hosted";

    public boolean isHosted() {
        return id.equals(HOSTED);
    }

    /** This part, then those in its lineups. */
    public Stream<PartPlan> withInner() {
        return Stream.concat(
                Stream.of(this),
                settings.stream().flatMap(value -> value.parts().stream()).flatMap(PartPlan::withInner));
    }
}
