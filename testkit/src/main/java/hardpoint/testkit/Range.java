package hardpoint.testkit;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.Point;
import hardpoint.api.Remembering;
import hardpoint.api.RoundResult;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.memory.PartMemory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.io.IOException;
import java.util.List;

/** Runs one part on the real kernel against a scripted enemy, with no engine. A run always repeats exactly. */
public final class Range {
    static final double DISTANCE = 250;
    private static final int TURNS = 6000;
    private static final int ROUNDS = 10;
    private static final PartPlan PART = new PartPlan("under-test", "under-test", false, List.of());

    private Range() {}

    /** The share of some 400 shots of power 2 with which a gun hits a mover, from the middle of the field. */
    public static double hitRate(Gun gun, ScriptedRobot mover) {
        Kernel kernel = kernel(PartSetPlan.ofGuns(List.of(PART), 2), gun);
        play(kernel, new DuelSimulator(kernel, mover, 0), TURNS);
        Telemetry.GunRow row = kernel.telemetry().guns().get(0);
        return row.hits() / (double) row.shots();
    }

    /** The share of some 400 shots with which a gunner hits a movement that starts 450 pixels away. */
    public static double hitRateAgainst(Movement movement, ScriptedRobot gunner) {
        Kernel kernel = kernel(PartSetPlan.ofMovement(PART), movement);
        for (int round = 0; round < ROUNDS; round++) {
            play(
                    kernel,
                    new DuelSimulator(kernel, gunner, round, new Point(130 + 60 * round, 70), 450),
                    TURNS / ROUNDS);
        }
        return kernel.world().enemies().get(0).theirShots().hitRate(0, 0);
    }

    /** Saves one part's memory and restores it into another. Returns its size in bytes, as it would be stored. */
    public static int carryMemory(Remembering from, Remembering to) throws IOException {
        Kernel kernel = kernel(PartSetPlan.ofGuns(List.of(PART), 0), (Gun) Wave::bearing);
        new DuelSimulator(kernel, Mover.still(), 0).turn();
        Enemy enemy = kernel.world().enemies().get(0);
        PartMemory partMemory = PartMemory.of(PART.name(), PART.id(), from, enemy);
        partMemory.restoreInto(to, enemy);
        return partMemory.packed().length;
    }

    /** The hit rate of a gun that learns nothing on the way, and so shows what it knew already. */
    public static double hitRateFromMemory(Gun gun, ScriptedRobot mover) {
        return hitRate(new NonLearningGun(gun, gun instanceof Observer observer ? observer : new Observer() {}), mover);
    }

    private record NonLearningGun(Gun gun, Observer observer) implements Gun, Observer {
        @Override
        public double aim(Wave wave) {
            return gun.aim(wave);
        }

        @Override
        public void onRoundStart(World world) {
            observer.onRoundStart(world);
        }

        @Override
        public void observe(World world) {
            observer.observe(world);
        }

        @Override
        public void onRoundEnd(RoundResult result) {
            observer.onRoundEnd(result);
        }
    }

    private static Kernel kernel(PartSetPlan partSet, Part part) {
        return new Kernel(
                Plan.of(partSet), (id, constructorArguments) -> part, Arena.STANDARD, 0, VirtualBulletListener.NONE);
    }

    private static void play(Kernel kernel, DuelSimulator simulator, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            simulator.turn();
        }
        if (!kernel.faults().isEmpty()) {
            throw new AssertionError(kernel.faults().get(0).describe());
        }
    }
}
