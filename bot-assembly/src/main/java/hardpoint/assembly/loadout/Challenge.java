package hardpoint.assembly.loadout;

import hardpoint.api.Physics;
import hardpoint.plan.PartSetPlan;
import java.util.List;
import java.util.Optional;

/** RoboWiki's challenge forms, which measure one half of a robot alone. */
public enum Challenge {
    /** Stands still and always fires power 3. */
    TARGETING("TC"),
    /** Never fires. */
    MOVEMENT("MC");

    private final String suffix;

    Challenge(String suffix) {
        this.suffix = suffix;
    }

    RobotIdentity apply(RobotIdentity robot) {
        return new RobotIdentity(robot.className(), robot.version() + suffix, robot.author(), robot.description());
    }

    PartSetPlan apply(PartSetPlan partSet) {
        return this == TARGETING
                ? new PartSetPlan(
                        partSet.guns(),
                        Optional.empty(),
                        Optional.empty(),
                        partSet.radar(),
                        partSet.target(),
                        List.of(),
                        Physics.MAX_POWER)
                : new PartSetPlan(
                        List.of(),
                        partSet.movement(),
                        Optional.empty(),
                        partSet.radar(),
                        partSet.target(),
                        List.of(),
                        0);
    }
}
