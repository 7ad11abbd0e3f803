package hardpoint.robot;

import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Snapshot;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.ShotListener;
import hardpoint.kernel.Sparring;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;

/**
 * Plays a short sham round with a throwaway kernel before the first turn, where the engine allows time to spare.
 * Linking a class or a lambda costs milliseconds, which inside a round would be skipped turns.
 */
final class Rehearsal implements Sparring.Partner {
    private static final int TURNS = 150;
    /** A third of what the engine allows on a fast machine. */
    private static final long MAX_NANOS = 300_000_000;

    private Rehearsal() {}

    static void run(Plan plan, Wiring wiring, Arena arena) {
        long start = System.nanoTime();
        Kernel kernel = new Kernel(plan, wiring, arena, 0, ShotListener.NONE);
        Sparring sparring = new Sparring(kernel, new Rehearsal(), 0);
        for (int turn = 0; turn < TURNS && System.nanoTime() - start < MAX_NANOS; turn++) {
            sparring.turn();
        }
        new Sparring(kernel, new Rehearsal(), 1).turn();
        TelemetryText.write(kernel.telemetry());
    }

    @Override
    public Drive drive(Snapshot self, Snapshot robot) {
        return Drive.along(self.body(), self.bearingTo(robot) + Math.PI / 3, Double.POSITIVE_INFINITY);
    }

    @Override
    public double fire(Snapshot self, Snapshot robot) {
        return self.bearingTo(robot);
    }
}
