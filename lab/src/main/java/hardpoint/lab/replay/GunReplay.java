package hardpoint.lab.replay;

import com.google.common.base.Suppliers;
import hardpoint.api.Observer;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.Variant;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Scores guns on recordings: from the waves alone if those are all that the guns need, and else with the kernel. */
public final class GunReplay {

    private final Catalog catalog;
    private final Plan guns;
    private final Function<Path, Optional<DuelWaves>> wavesOf;
    private final PluginLoader plugins;

    public GunReplay(Loadout loadout) {
        this(loadout, new PluginLoader(loadout), GunReplay::workOutWaves);
    }

    public GunReplay(Loadout loadout, ReplayCache cache) {
        this(
                loadout,
                new PluginLoader(loadout, cache),
                file -> cache.get(
                        () -> "waves-" + ReplayCache.checksum(file),
                        () -> workOutWaves(file),
                        WavesCodec::encode,
                        WavesCodec::decode));
    }

    private GunReplay(Loadout loadout, PluginLoader plugins, Function<Path, Optional<DuelWaves>> wavesOf) {
        this.plugins = plugins;
        this.wavesOf = wavesOf;
        catalog = loadout.catalog();
        guns = LoadoutTable.gunsOf(loadout.plan());
    }

    private static Optional<DuelWaves> workOutWaves(Path file) {
        return DuelWaves.of(Recording.read(file));
    }

    /** Scores all the loadout's guns. */
    public GunScores score(Path file) {
        return new OpenRecording(file).score(guns);
    }

    public OpenRecording open(Path file) {
        return new OpenRecording(file);
    }

    /** A recording that keeps what it has read, for many plans. A plan holds guns of the loadout, and no other parts. */
    public final class OpenRecording {
        private final Supplier<Recording> recording;
        private final Supplier<Optional<DuelWaves>> waves;
        private final Supplier<Optional<DuelWaves>> firedWaves;

        private OpenRecording(Path file) {
            recording = Suppliers.memoize(() -> Recording.read(file));
            waves = Suppliers.memoize(() -> wavesOf.apply(file));
            firedWaves = Suppliers.memoize(() -> waves.get().map(DuelWaves::withFiredAimsOnly));
        }

        public GunScores score(Plan plan) {
            return score(plan, waves);
        }

        /** Skips the aims that no bullet followed. Only a gun that changes as it aims, as a random one does, can tell. */
        public GunScores scoreFiredAims(Plan plan) {
            return score(plan, firedWaves);
        }

        private GunScores score(Plan plan, Supplier<Optional<DuelWaves>> source) {
            return sufficient(source, plan)
                    .map(duel -> WavePlayer.play(
                            duel,
                            plugins.newBattle(),
                            plan.against(duel.enemy()).guns()))
                    .orElseGet(() -> GunScores.of(new Replayer(plan, plugins.newBattle()), recording.get()));
        }

        /** The number of turns, or 0 if none has a shot that a gun is scored on. */
        public int turnsIfScored(Plan plan) {
            return sufficient(waves, plan)
                    .map(duel -> duel.hasScoredShots() ? duel.battle().turns() : 0)
                    .orElseGet(() ->
                            score(plan).hits().isEmpty() ? 0 : recording.get().turnCount());
        }
    }

    /** The waves, if the kernel would do nothing else for these guns. */
    private Optional<DuelWaves> sufficient(Supplier<Optional<DuelWaves>> waves, Plan plan) {
        // A singleton gun of the top level watches the turns before the enemy is known.
        if (watchesTurns(plan.base())) {
            return Optional.empty();
        }
        return waves.get().filter(duel -> {
            Variant table = LoadoutTable.against(plan, duel.enemy()).variant();
            return !table.partSet().guns().isEmpty()
                    && !watchesTurns(table.partSet())
                    && table.memory().length == 0
                    && table.expect() == 0;
        });
    }

    private boolean watchesTurns(PartSetPlan parts) {
        return parts.guns().stream()
                .anyMatch(gun ->
                        Observer.class.isAssignableFrom(catalog.get(gun.id()).type()));
    }
}
