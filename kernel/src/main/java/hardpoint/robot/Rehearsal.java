package hardpoint.robot;

import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Snapshot;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.ShotListener;
import hardpoint.kernel.Sparring;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.RigPlan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Plays short sham rounds with throwaway kernels before the first turn, where the engine allows time to spare.
 * Linking a class or a lambda costs milliseconds, which inside a round would be skipped turns.
 */
final class Rehearsal implements Sparring.Partner {
    private static final int TURNS = 120;
    /** Under half of what the engine allows on a fast machine. */
    private static final long MAX_NANOS = 400_000_000;

    private final long start = System.nanoTime();
    private final Wiring wiring;
    private final Arena arena;

    private Rehearsal(Wiring wiring, Arena arena) {
        this.wiring = wiring;
        this.arena = arena;
    }

    static void run(Plan plan, Wiring wiring, Arena arena) {
        Rehearsal rehearsal = new Rehearsal(wiring, arena);
        List<RigPlan> rigs = new ArrayList<>(List.of(plan.base()));
        plan.melee().ifPresent(rigs::add);
        rigs.addAll(plan.opponents().values());
        Set<String> rehearsed = new HashSet<>();
        for (RigPlan rig : rigs) {
            if (rehearsed.addAll(rig.parts().stream().map(PartPlan::id).toList())) {
                // A tactic would keep the other parts from their turn.
                rehearsal.play(new RigPlan(
                        rig.guns(), rig.movement(), rig.power(), rig.radar(), List.of(), rig.steadyPower()));
                if (!rig.tactics().isEmpty()) {
                    rehearsal.play(rig);
                }
            }
        }
    }

    private void play(RigPlan rig) {
        Kernel kernel = new Kernel(Plan.of(rig), wiring, arena, 0, ShotListener.NONE);
        Sparring sparring = new Sparring(kernel, this, 0);
        for (int turn = 0; turn < TURNS; turn++) {
            if (System.nanoTime() - start > MAX_NANOS) {
                return;
            }
            sparring.turn();
        }
        new Sparring(kernel, this, 1).turn();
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
