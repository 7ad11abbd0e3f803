package hardpoint.lab.replay;

import hardpoint.api.Fate;
import hardpoint.api.Forecaster;
import hardpoint.api.Shot;
import hardpoint.api.World;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Has a loadout's parts relive recorded duels, one after another, and keeps what they learn. */
public final class MemoryTrainer {
    private MemoryTrainer() {}

    /** A forecaster is told every true bullet, where a battle would have shown it about one in ten. */
    public static Optional<OpponentMemory> study(
            Loadout loadout, Recording recording, Optional<OpponentMemory> earlier) {
        Wiring wiring = new GeneratedWiring(loadout.extensions()).load().get();
        List<Forecaster> forecasters = new ArrayList<>();
        Wiring tapped = (id, constructorArguments) -> {
            Object part = wiring.create(id, constructorArguments);
            if (part instanceof Forecaster forecaster) {
                forecasters.add(forecaster);
            }
            return part;
        };
        Kernel kernel = new Kernel(
                Plan.of(loadout.plan().base()),
                tapped,
                recording.arena(),
                recording.seed(),
                VirtualBulletListener.NONE,
                enemy -> earlier);
        RecordedBullets truth = new RecordedBullets(recording);
        World world = kernel.world();
        Watchdog.run(beat -> recording.forEachTurn(turn -> {
            beat.run();
            kernel.study(turn.observation(), turn.orders());
            for (Shot shot : world.detected()) {
                if (shot.fate() == Fate.FLYING && !turn.orders().byTactic()) {
                    truth.heading(world.round(), shot.wave())
                            .ifPresent(
                                    heading -> forecasters.forEach(movement -> movement.reveal(world, shot, heading)));
                }
            }
        }));
        return kernel.memory();
    }
}
