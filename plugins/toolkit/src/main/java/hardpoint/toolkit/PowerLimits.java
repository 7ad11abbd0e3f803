package hardpoint.toolkit;

import hardpoint.api.Physics;
import hardpoint.api.Snapshot;

/** Limits that any fire power keeps to. */
public final class PowerLimits {
    private PowerLimits() {}

    /** No more than a kill needs, and never the last energy, which would disable the shooter. 0 holds fire. */
    public static double sparing(double wanted, Snapshot shooter, Snapshot target) {
        double needed = Math.max(Physics.MIN_POWER, Math.min(wanted, Physics.powerToKill(target.energy())));
        double affordable = Math.min(needed, shooter.energy() - Physics.MIN_POWER);
        return affordable < Physics.MIN_POWER ? 0 : affordable;
    }
}
