package hardpoint.testkit;

import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.kernel.sim.ScriptedRobot;

/** Scripted guns, which fire as often as they can. By themselves they stand still and fire power 2. */
public enum Gunner implements ScriptedRobot {
    HEAD_ON,
    LINEAR;

    /** This gun on a moving robot, firing a given power. */
    public ScriptedRobot on(ScriptedRobot mover, double power) {
        return new ScriptedRobot() {
            @Override
            public Drive drive(Snapshot self, Snapshot robot) {
                return mover.drive(self, robot);
            }

            @Override
            public double fire(Snapshot self, Snapshot robot) {
                // Like most real robots, it aims from where it was, and not from where the bullet will leave.
                return aim(self.ago(1), robot, power);
            }

            @Override
            public double power(Snapshot self, Snapshot robot) {
                return power;
            }
        };
    }

    @Override
    public Drive drive(Snapshot self, Snapshot robot) {
        return Drive.STILL;
    }

    @Override
    public double fire(Snapshot self, Snapshot robot) {
        return aim(self, robot, DEFAULT_POWER);
    }

    private double aim(Snapshot self, Snapshot robot, double power) {
        double bearing = self.bearingTo(robot);
        double lateral = robot.velocity() * Math.sin(robot.heading() - bearing);
        return this == HEAD_ON ? bearing : bearing + Math.asin(lateral / Physics.bulletSpeed(power));
    }
}
