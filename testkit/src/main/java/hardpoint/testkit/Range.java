package hardpoint.testkit;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Part;
import hardpoint.api.Point;
import hardpoint.api.Remembering;
import hardpoint.api.Wave;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.ShotListener;
import hardpoint.kernel.Sparring;
import hardpoint.kernel.Telemetry;
import hardpoint.memory.Memo;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.RigPlan;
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
    public static double hitRate(Gun gun, Sparring.Partner mover) {
        Kernel kernel = kernel(RigPlan.ofGuns(List.of(PART), 2), gun);
        play(kernel, new Sparring(kernel, mover, 0), TURNS);
        Telemetry.GunRow row = kernel.telemetry().guns().get(0);
        return row.hits() / (double) row.shots();
    }

    /** The share of some 400 shots with which a gunner hits a movement that starts 450 pixels away. */
    public static double hitRateAgainst(Movement movement, Sparring.Partner gunner) {
        Kernel kernel = kernel(RigPlan.ofMovement(PART), movement);
        for (int round = 0; round < ROUNDS; round++) {
            play(kernel, new Sparring(kernel, gunner, round, new Point(130 + 60 * round, 70), 450), TURNS / ROUNDS);
        }
        return kernel.world().enemies().get(0).theirShots().hitRate(0, 0);
    }

    /** Saves one part's memory and restores it into another. Returns its size in bytes, as it would be stored. */
    public static int carryMemory(Remembering from, Remembering to) throws IOException {
        Kernel kernel = kernel(RigPlan.ofGuns(List.of(PART), 0), (Gun) Wave::bearing);
        new Sparring(kernel, Mover.still(), 0).turn();
        Enemy enemy = kernel.world().enemies().get(0);
        Memo memo = Memo.of(PART.name(), PART.id(), from, enemy);
        memo.restoreInto(to, enemy);
        return memo.packed().length;
    }

    /** The hit rate of a gun that learns nothing on the way, and so shows what it knew already. */
    public static double hitRateFromMemory(Gun gun, Sparring.Partner mover) {
        return hitRate(wave -> gun.aim(wave), mover);
    }

    private static Kernel kernel(RigPlan rig, Part part) {
        return new Kernel(Plan.of(rig), (id, supplies) -> part, Arena.STANDARD, 0, ShotListener.NONE);
    }

    private static void play(Kernel kernel, Sparring sparring, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            sparring.turn();
        }
        if (kernel.telemetry().parts().stream().anyMatch(Telemetry.PartTime::benched)) {
            throw new AssertionError("the part threw, or answered null or NaN; the log has the cause");
        }
    }
}
