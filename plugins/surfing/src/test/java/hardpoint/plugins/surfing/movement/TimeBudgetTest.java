package hardpoint.plugins.surfing.movement;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.memory.MemorySource;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.KeptEvents;
import hardpoint.testkit.Mover;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** The clock moves on by a fixed step each time that it is read. */
class TimeBudgetTest {
    private static final int BUDGET_MICROS = 300;
    private static final String CUT_SHORT = "route searches cut short by the budget";

    private final KeptEvents events = new KeptEvents();

    /** The most time that passed in one turn, after its first reading of the clock. */
    private long longestTurnMicros(ScriptedRobot enemy, long stepMicros) {
        // System.nanoTime may start anywhere, and may overflow.
        AtomicLong nanos = new AtomicLong(Long.MAX_VALUE - 1_000_000);
        Kernel kernel = new Kernel(
                Plan.of(PartSetPlan.ofMovement(new PartPlan("surfer", "surfer", true, List.of()))),
                (id, arguments) -> Surfers.with(Map.of("budget", BUDGET_MICROS), events),
                Arena.STANDARD,
                0,
                VirtualBulletListener.NONE,
                MemorySource.NONE,
                () -> nanos.addAndGet(1000 * stepMicros));
        DuelSimulator duel = new DuelSimulator(kernel, enemy, 0);
        long longest = 0;
        for (int turn = 0; turn < 300; turn++) {
            long before = nanos.get();
            duel.turn();
            longest = Math.max(longest, (nanos.get() - before) / 1000 - stepMicros);
        }
        assertThat(kernel.faults()).isEmpty();
        return longest;
    }

    @Test
    void theRouteSearchStopsWhenTheTurnsBudgetIsSpent() {
        assertThat(longestTurnMicros(Gunner.HEAD_ON, 100)).isEqualTo(BUDGET_MICROS);
        assertThat(events.total(CUT_SHORT)).isPositive();
    }

    @Test
    void soDoesTheSearchForAWayFromARammer() {
        assertThat(longestTurnMicros(Mover.rammer(), 100)).isEqualTo(BUDGET_MICROS);
        assertThat(events.marks()).anyMatch(mark -> mark.startsWith("detected a rammer"));
    }

    @Test
    void eachTurnHasABudgetOfItsOwn() {
        assertThat(longestTurnMicros(Gunner.HEAD_ON, 1)).isBetween(5L, BUDGET_MICROS - 1L);
        assertThat(events.total(CUT_SHORT)).isZero();
    }
}
