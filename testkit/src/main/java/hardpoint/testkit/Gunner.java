package hardpoint.testkit;

import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;

/** Scripted enemies that stand still and fire as often as they can. */
public enum Gunner implements ScriptedRobot {
    HEAD_ON,
    LINEAR;

    @Override
    public Drive drive(Snapshot self, Snapshot robot) {
        return Drive.STILL;
    }

    @Override
    public double fire(Snapshot self, Snapshot robot) {
        double bearing = self.bearingTo(robot);
        double lateral = robot.velocity() * Math.sin(robot.heading() - bearing);
        return this == HEAD_ON
                ? bearing
                : bearing + Math.asin(lateral / Physics.bulletSpeed(DuelSimulator.PARTNER_POWER));
    }
}
