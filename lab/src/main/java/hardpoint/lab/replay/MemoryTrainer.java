package hardpoint.lab.replay;

import hardpoint.api.Forecaster;
import hardpoint.api.Shot;
import hardpoint.api.World;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.recording.Recording;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.Plan;
import hardpoint.robot.TurnCodec;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Shows recorded duels to a loadout's parts, one after another, and keeps what they learn. */
public final class MemoryTrainer {
    private final Plan plan;
    private final PluginLoader plugins;

    public MemoryTrainer(Loadout loadout) {
        plan = loadout.plan();
        plugins = new PluginLoader(loadout);
    }

    /**
     * A movement that predicts bullets is told every real one, where a battle would have shown it about one in ten.
     *
     * @param earlier what to start from; if it is empty, the memory in the opponent's table
     */
    public Optional<OpponentMemory> train(Recording recording, Optional<OpponentMemory> earlier) {
        LoadoutTable table = Opposition.of(recording).tables(plan).get(0);
        Map<String, Forecaster> forecasters = new LinkedHashMap<>();
        RecordedBullets bullets = new RecordedBullets(recording);
        Replayer.Watcher revealer = new Replayer.Watcher() {
            @Override
            public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
                for (Shot shot : RecordedBullets.toDodge(world, recorded.orders())) {
                    bullets.heading(world.round(), shot.wave())
                            .ifPresent(heading -> forecasters.forEach((name, movement) -> PartCalls.tell(
                                    name, world.round(), world.time(), () -> movement.reveal(world, shot, heading))));
                }
            }
        };
        return Replayer.ofParts(
                        table.parts(), DangerReplay.noting(forecasters, plugins.newBattle()), earlier.or(table::memory))
                .replay(recording, revealer, Kernel::memory);
    }
}
