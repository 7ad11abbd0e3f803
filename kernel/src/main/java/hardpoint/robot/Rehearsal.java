package hardpoint.robot;

import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Snapshot;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.ShotListener;
import hardpoint.kernel.Sparring;
import hardpoint.memory.Memory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.RigPlan;
import hardpoint.plan.Wiring;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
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
    private final boolean remembers;

    private Rehearsal(Wiring wiring, Arena arena, boolean remembers) {
        this.wiring = wiring;
        this.arena = arena;
        this.remembers = remembers;
    }

    static void run(Plan plan, Wiring wiring, Arena arena, boolean melee) {
        boolean remembers = plan.keepsMemory()
                || plan.opponents().values().stream().anyMatch(variant -> variant.memory().length > 0);
        Rehearsal rehearsal = new Rehearsal(wiring, arena, remembers && !melee);
        List<RigPlan> rigs = plan.rigs();
        if (plan.melee().isPresent()) {
            RigPlan crowded = rigs.remove(1);
            rigs.addAll(0, melee ? List.of(crowded) : List.of());
        }
        Set<String> rehearsed = new HashSet<>();
        for (RigPlan rig : rigs) {
            boolean news = false;
            for (PartPlan part : rig.parts()) {
                news |= rehearsed.add(part.id());
            }
            if (news) {
                // A tactic would keep the other parts from their turn.
                rehearsal.play(rig.withoutTactics());
                if (!rig.tactics().isEmpty()) {
                    rehearsal.play(rig);
                }
            }
        }
    }

    private void play(RigPlan rig) {
        Kernel kernel = new Kernel(Plan.of(rig), wiring, arena, 0, ShotListener.NONE);
        if (spar(kernel, 0, TURNS) && spar(kernel, 1, 1)) {
            TelemetryText.write(kernel.telemetry());
            if (remembers) {
                Optional<Memory> memory = kernel.memory();
                spar(
                        new Kernel(Plan.of(rig), wiring, arena, 0, ShotListener.NONE, enemy -> memory),
                        0,
                        rig.parts().size() + 1);
            }
        }
    }

    /** Returns whether there was time for it all. */
    private boolean spar(Kernel kernel, int round, int turns) {
        Sparring sparring = new Sparring(kernel, this, round);
        for (int turn = 0; turn < turns; turn++) {
            if (System.nanoTime() - start > MAX_NANOS) {
                return false;
            }
            sparring.turn();
        }
        return true;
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
