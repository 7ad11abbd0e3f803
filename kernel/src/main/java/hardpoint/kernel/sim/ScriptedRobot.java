package hardpoint.kernel.sim;

import hardpoint.api.Drive;
import hardpoint.api.Snapshot;

/** The enemy in a simulated duel. */
public interface ScriptedRobot {
    Drive drive(Snapshot self, Snapshot robot);

    /** The absolute angle of a shot that it orders now, having aimed on the turn before; NaN holds fire. */
    default double fire(Snapshot self, Snapshot robot) {
        return Double.NaN;
    }
}
