package hardpoint.lab.replay;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Gun;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.lab.PartFailure;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Wiring;

/** A gun that the lab calls without the kernel. It is seeded as in a battle, and a fault is a {@link PartFailure}. */
final class DirectGun {
    private final String name;
    private final Gun gun;

    DirectGun(Wiring wiring, PartPlan plan, Arena arena, long battleSeed, String enemy) {
        name = plan.name();
        long seed = plan.shared() ? battleSeed : battleSeed + enemy.hashCode();
        gun = PartCalls.ask(name, 0, 0, () -> (Gun) ConstructorArguments.make(wiring, arena, seed, plan));
    }

    String name() {
        return name;
    }

    double aim(Wave wave, int round, int turn) {
        return Angles.relative(PartCalls.ask(name, round, turn, () -> gun.aim(wave)));
    }

    /** Called on every turn, so it makes no lambda. */
    void learn(Visit visit, int round, int turn) {
        try {
            gun.learn(visit);
        } catch (Exception | Error fault) {
            throw new PartFailure(name, round, turn, fault);
        }
    }
}
