package hardpoint.plugins.power;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.World;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.List;

/** Worlds in which to ask for a fire power. */
final class Worlds {
    private Worlds() {}

    static Kernel kernelWithoutParts() {
        return new Kernel(
                Plan.of(PartSetPlan.ofGuns(List.of(), 0)),
                (id, constructorArguments) -> id,
                Arena.STANDARD,
                0,
                VirtualBulletListener.NONE);
    }

    static World afterOneScan(double distance, double ourEnergy, double theirEnergy, int others) {
        Kernel kernel = kernelWithoutParts();
        Event scan = new Event.Scan("a.Enemy", new Body(100 + distance, 300, 0, 0), theirEnergy, false);
        kernel.turn(new Observation(0, 0, new Body(100, 300, 0, 0), ourEnergy, 0, 0, 0, others, List.of(scan)));
        return kernel.world();
    }
}
