package hardpoint.kernel.sim;

import hardpoint.api.Drive;
import hardpoint.api.Snapshot;

/** The enemy in a simulated duel. It always sees our robot, and its gun turns at once. */
public interface ScriptedRobot {
    double DEFAULT_POWER = 2;

    Drive drive(Snapshot self, Snapshot robot);

    /**
     * The absolute angle of a shot that it orders now; NaN holds fire. It is asked whenever its gun is cool, and sees
     * our robot as it was on the turn before, when a real gun would have aimed.
     */
    default double fire(Snapshot self, Snapshot robot) {
        return Double.NaN;
    }

    /** The power of the shot that {@link #fire} has just aimed. */
    default double power(Snapshot self, Snapshot robot) {
        return DEFAULT_POWER;
    }
}
