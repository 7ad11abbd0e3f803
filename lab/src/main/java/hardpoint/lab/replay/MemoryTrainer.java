package hardpoint.lab.replay;

import hardpoint.api.Forecaster;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.kernel.Kernel;
import hardpoint.lab.recording.Recording;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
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
        Optional<OpponentMemory> memory =
                earlier.or(table::memory).map(all -> all.only(part -> part.suits(table.parts())));
        EnemyShots shots = new EnemyShots(recording, Forecaster::reveal);
        Wiring wiring = shots.asking(name -> true, plugins.newBattle());
        return new Replayer(Plan.of(table.parts()), () -> wiring, enemy -> memory, null)
                .replay(recording, shots, Kernel::memory);
    }
}
