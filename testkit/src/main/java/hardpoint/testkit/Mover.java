package hardpoint.testkit;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.kernel.sim.ScriptedRobot;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Scripted targets, which never fire. Each call makes a fresh one. */
public final class Mover {
    private static final double FLAT_OUT = Double.POSITIVE_INFINITY;

    private Mover() {}

    public static ScriptedRobot still() {
        return (self, robot) -> Drive.STILL;
    }

    /** Laps the field along the walls. */
    public static ScriptedRobot straight() {
        return new ScriptedRobot() {
            private double heading = Math.PI / 2;

            @Override
            public Drive drive(Snapshot self, Snapshot robot) {
                if (Arena.STANDARD.room(self, heading) < 3 && self.velocity() == 0) {
                    heading += Math.PI / 2;
                }
                double turn = Angles.relative(heading - self.heading());
                return new Drive(turn, Math.abs(turn) > 1e-6 ? 0 : Math.max(0, Arena.STANDARD.room(self, heading) - 2));
            }
        };
    }

    /** Circles the robot at full speed. */
    public static ScriptedRobot orbiting() {
        return (self, robot) -> around(self, robot, 1);
    }

    /** Circles the robot, reversing every so many turns. */
    public static ScriptedRobot oscillating(int turns) {
        return (self, robot) -> around(self, robot, self.time() / turns % 2 == 0 ? 1 : -1);
    }

    /** Circles the robot, reversing at random. */
    public static ScriptedRobot random(long seed) {
        return new ScriptedRobot() {
            private final RandomGenerator random = new SplittableRandom(seed);
            private int direction = 1;

            @Override
            public Drive drive(Snapshot self, Snapshot robot) {
                direction = random.nextDouble() < 0.05 ? -direction : direction;
                return around(self, robot, direction);
            }
        };
    }

    /** Drives straight at the robot. */
    public static ScriptedRobot rammer() {
        return (self, robot) -> Drive.along(self.body(), self.bearingTo(robot), FLAT_OUT);
    }

    /** Keeps to the place opposite the robot through the centre of the standard field, a turn or two behind. */
    public static ScriptedRobot mirror() {
        return (self, robot) -> {
            // Driving to where the image will be keeps it at speed; it would brake for the image itself.
            Point goal =
                    Arena.STANDARD.mirror(Arena.STANDARD.confine(robot.body().coast(2)));
            double distance = self.distanceTo(goal);
            return distance < 1 ? Drive.STILL : Drive.along(self.body(), self.bearingTo(goal), distance);
        };
    }

    private static Drive around(Snapshot self, Snapshot robot, int direction) {
        double lean = 1 - self.distanceTo(robot) / Range.DISTANCE;
        return Drive.along(self.body(), robot.bearingTo(self) + direction * (Math.PI / 2 - 2 * lean), FLAT_OUT);
    }
}
