package hardpoint.lab.replay;

import hardpoint.api.Observer;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.PartPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Scores a loadout's guns on a recording: from its cached waves if they are all that the guns need, else in full. */
public final class GunReplay {
    private final Loadout loadout;
    private final ReplayCache cache;
    private final PluginLoader plugins;

    public GunReplay(Loadout loadout, ReplayCache cache) {
        this.loadout = loadout;
        this.cache = cache;
        plugins = new PluginLoader(loadout, cache);
    }

    GunScores score(Path file) {
        // A singleton gun of the top level watches the turns before the enemy is known.
        Optional<DuelWaves> waves = watchesTurns(loadout.plan().base().guns()) ? Optional.empty() : wavesOf(file);
        return waves.flatMap(this::play)
                .orElseGet(() -> GunScores.of(new Replayer(loadout.plan(), plugins), Recording.read(file)));
    }

    private Optional<DuelWaves> wavesOf(Path file) {
        String key = "waves-" + ReplayCache.checksum(file);
        return cache.read(key).map(DuelWaves::read).or(() -> {
            Optional<DuelWaves> waves = Optional.of(Recording.read(file))
                    .filter(recording -> Opposition.of(recording).duelEnemy().isPresent())
                    .flatMap(DuelWaves::of);
            // The file may have been replaced since its checksum was taken.
            waves.filter(unused -> key.endsWith(ReplayCache.checksum(file)))
                    .ifPresent(made -> cache.write(key, made.toBytes()));
            return waves;
        });
    }

    private Optional<GunScores> play(DuelWaves waves) {
        LoadoutTable table = LoadoutTable.against(loadout.plan(), waves.enemy());
        List<PartPlan> guns = table.parts().guns();
        boolean needsKernel = guns.isEmpty()
                || watchesTurns(guns)
                || table.variant().memory().length > 0
                || table.variant().expect() > 0;
        return needsKernel ? Optional.empty() : Optional.of(WavePlayer.play(waves, plugins.newBattle(), guns));
    }

    private boolean watchesTurns(List<PartPlan> guns) {
        return guns.stream()
                .anyMatch(gun -> Observer.class.isAssignableFrom(
                        loadout.catalog().get(gun.id()).type()));
    }
}
