package hardpoint.robot;

import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Snapshot;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.sim.TeamSimulator;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Plays short simulated rounds with throwaway kernels before the first turn, where the engine allows time to spare.
 * Linking a class or a lambda costs milliseconds, which inside a round would be skipped turns.
 */
final class WarmUp implements ScriptedRobot {
    private static final int TURNS = 120;
    /** Under half of what the engine allows on a fast machine. */
    private static final long MAX_NANOS = 400_000_000;

    private final long start;
    private final LongSupplier clock;
    private final Wiring wiring;
    private final Arena arena;
    private final boolean remembers;

    private WarmUp(Wiring wiring, Arena arena, boolean remembers, LongSupplier clock) {
        this.clock = clock;
        start = clock.getAsLong();
        this.wiring = wiring;
        this.arena = arena;
        this.remembers = remembers;
    }

    static void run(Plan plan, Wiring wiring, Arena arena, boolean melee, boolean team, LongSupplier clock) {
        boolean remembers = plan.keepsMemory()
                || plan.opponents().values().stream().anyMatch(variant -> variant.memory().length > 0);
        WarmUp warmUp = new WarmUp(wiring, arena, remembers && !melee, clock);
        if (team) {
            warmUp.playInTeam(plan);
        }
        List<PartSetPlan> partSets = plan.partSets();
        if (plan.melee().isPresent()) {
            PartSetPlan meleeParts = partSets.remove(1);
            partSets.addAll(0, melee ? List.of(meleeParts) : List.of());
        }
        Set<String> warmed = new HashSet<>();
        for (PartSetPlan partSet : partSets) {
            boolean hasNewPart = false;
            for (PartPlan part : partSet.parts()) {
                hasNewPart |= warmed.add(part.id());
            }
            if (hasNewPart) {
                // A tactic would keep the other parts from their turn.
                warmUp.play(partSet.withoutTactics());
                if (!partSet.tactics().isEmpty()) {
                    warmUp.play(partSet);
                }
            }
        }
    }

    private void playInTeam(Plan plan) {
        Supplier<Kernel> member = () -> new Kernel(plan, wiring, arena, 0, VirtualBulletListener.NONE);
        TeamSimulator simulator = new TeamSimulator(List.of(member.get(), member.get()), List.of(this, this), 0);
        for (int turn = 0; turn < TURNS / 2 && clock.getAsLong() - start < MAX_NANOS; turn++) {
            simulator.turn();
        }
    }

    private void play(PartSetPlan partSet) {
        Kernel kernel = new Kernel(Plan.of(partSet), wiring, arena, 0, VirtualBulletListener.NONE);
        if (simulate(kernel, 0, TURNS) && simulate(kernel, 1, 1)) {
            TelemetryText.write(kernel.telemetry());
            if (remembers) {
                Optional<OpponentMemory> memory = kernel.memory();
                simulate(
                        new Kernel(Plan.of(partSet), wiring, arena, 0, VirtualBulletListener.NONE, enemy -> memory),
                        0,
                        partSet.parts().size() + 1);
            }
        }
    }

    /** Returns whether there was time for it all. */
    private boolean simulate(Kernel kernel, int round, int turns) {
        DuelSimulator simulator = new DuelSimulator(kernel, this, round);
        for (int turn = 0; turn < turns; turn++) {
            if (clock.getAsLong() - start > MAX_NANOS) {
                return false;
            }
            simulator.turn();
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
