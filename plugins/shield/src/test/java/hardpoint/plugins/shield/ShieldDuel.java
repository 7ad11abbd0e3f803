package hardpoint.plugins.shield;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Fate;
import hardpoint.api.Snapshot;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.KeptEvents;
import hardpoint.testkit.Mover;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;

/** Rounds between a shield that has no movement behind it and a scripted enemy. */
final class ShieldDuel {
    /**
     * @param turns on which the shield was in control
     * @param hits that it took on those turns
     * @param toTheEnd whether it was still in control on the enemy's last turn
     */
    record Round(int turns, int hits, boolean toTheEnd) {}

    private static final Body START = new Body(100, 300, 0, 0);

    final KeptEvents events = new KeptEvents();
    final Kernel kernel;
    final BulletShield shield;
    private int rounds;

    ShieldDuel(Map<String, ?> changes) {
        shield = new BulletShield(Defaults.of(BulletShield.Settings.class, changes), events);
        List<PartPlan> tactics = List.of(new PartPlan("shield", "shield", true, List.of()));
        PartSetPlan parts = new PartSetPlan(
                List.of(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), tactics, 0);
        kernel = new Kernel(
                Plan.of(parts), (id, constructorArguments) -> shield, Arena.STANDARD, 0, VirtualBulletListener.NONE);
    }

    /** Plays the next round, with the enemy facing us from some pixels away. */
    Round play(ScriptedRobot enemy, double distance) {
        Body enemyStart = new Body(START.x() + distance, START.y(), 1.5 * Math.PI, 0);
        DuelSimulator simulator = DuelSimulator.fullRound(kernel, enemy, rounds++, START, enemyStart);
        int turns = 0;
        int hits = 0;
        boolean inControl = true;
        while (simulator.observation().others() > 0 && simulator.observation().energy() > 0) {
            boolean byShield = simulator.turn().byTactic();
            if (inControl
                    && kernel.world().ended().stream().anyMatch(shot -> !shot.ours() && shot.fate() == Fate.HIT)) {
                hits++;
            }
            inControl = byShield;
            turns += byShield ? 1 : 0;
        }
        simulator.finishRound();
        assertThat(kernel.faults()).isEmpty();
        return new Round(turns, hits, inControl);
    }

    /** A still enemy that fires power 2, at an offset in radians that depends on itself and our robot. */
    static ScriptedRobot aiming(ToDoubleBiFunction<Snapshot, Snapshot> offset) {
        return driving(Mover.still(), offset);
    }

    /** An enemy that fires power 2, each shot at an offset in radians from head-on. NaN holds fire. */
    static ScriptedRobot gunner(ScriptedRobot mover, IntToDoubleFunction offsetOfShot) {
        AtomicInteger shots = new AtomicInteger();
        return driving(mover, (self, robot) -> offsetOfShot.applyAsDouble(shots.getAndIncrement()));
    }

    private static ScriptedRobot driving(ScriptedRobot mover, ToDoubleBiFunction<Snapshot, Snapshot> offset) {
        return new ScriptedRobot() {
            @Override
            public Drive drive(Snapshot self, Snapshot robot) {
                return mover.drive(self, robot);
            }

            @Override
            public double fire(Snapshot self, Snapshot robot) {
                return self.bearingTo(robot) + offset.applyAsDouble(self, robot);
            }
        };
    }
}
