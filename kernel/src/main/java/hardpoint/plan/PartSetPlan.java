package hardpoint.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The parts that work together against one kind of opposition.
 *
 * @param steadyPower what to fire while there is no working fire power part
 */
public record PartSetPlan(
        List<PartPlan> guns,
        Optional<PartPlan> movement,
        Optional<PartPlan> power,
        Optional<PartPlan> radar,
        Optional<PartPlan> target,
        List<PartPlan> tactics,
        double steadyPower) {
    /** Stands still and fires a steady power, with no radar. */
    public static PartSetPlan ofGuns(List<PartPlan> guns, double power) {
        return new PartSetPlan(
                guns, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), List.of(), power);
    }

    /** Never fires, and has no radar. */
    public static PartSetPlan ofMovement(PartPlan movement) {
        return new PartSetPlan(
                List.of(), Optional.of(movement), Optional.empty(), Optional.empty(), Optional.empty(), List.of(), 0);
    }

    public PartSetPlan withoutTactics() {
        return new PartSetPlan(guns, movement, power, radar, target, List.of(), steadyPower);
    }

    /** The guns, each followed by the parts in its lineups. */
    public List<PartPlan> gunsWithInner() {
        return guns.stream().flatMap(PartPlan::withInner).toList();
    }

    public List<PartPlan> parts() {
        List<PartPlan> parts = new ArrayList<>(guns);
        movement.ifPresent(parts::add);
        power.ifPresent(parts::add);
        radar.ifPresent(parts::add);
        target.ifPresent(parts::add);
        parts.addAll(tactics);
        return parts;
    }
}
