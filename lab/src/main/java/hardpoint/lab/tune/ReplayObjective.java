package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.Tasks;
import hardpoint.lab.replay.CachedGunWaves;
import hardpoint.lab.replay.HitCounts;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.stats.Interval;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Wiring;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Judges one gun by its hit rate over recordings. */
public final class ReplayObjective implements Objective {
    private static final int BYTES_A_TURN = 500;

    private final String gun;
    private final Supplier<Wiring> wiring;
    private final Tasks tasks;
    private final HoldoutSplit<CachedGunWaves> tapes;
    private long scoredTurns;
    private long scoringNanos;

    public ReplayObjective(Loadout base, String gun, List<Path> files, Tasks tasks) {
        this.gun = gun;
        this.tasks = tasks;
        wiring = new GeneratedWiring(base.extensions()).load();
        AtomicLong turns = new AtomicLong();
        tapes = HoldoutSplit.of(tasks.map(files, file -> {
            Recording recording = Recording.read(file);
            if (turns.addAndGet(recording.turnCount()) * BYTES_A_TURN
                    > Runtime.getRuntime().maxMemory()) {
                throw new UserError(
                        "these recordings do not fit in memory; use fewer, or set JDK_JAVA_OPTIONS=-Xmx16g");
            }
            return CachedGunWaves.cut(recording);
        }));
    }

    @Override
    public double score(Loadout candidate) {
        long start = System.nanoTime();
        double rate = HitCounts.rate(play(candidate, tapes.search())).mean();
        scoringNanos += System.nanoTime() - start;
        scoredTurns += tapes.search().stream().mapToLong(CachedGunWaves::turns).sum();
        return rate;
    }

    @Override
    public Interval confirm(Loadout candidate, Loadout base) {
        List<HitCounts> tuned = play(candidate, tapes.keptApart());
        List<HitCounts> untuned = play(base, tapes.keptApart());
        return HitCounts.rate(IntStream.range(0, tuned.size())
                        .mapToObj(index -> tuned.get(index).minus(untuned.get(index)))
                        .toList())
                .interval();
    }

    private List<HitCounts> play(Loadout loadout, List<CachedGunWaves> battles) {
        PartPlan plan = loadout.part(gun);
        return tasks.map(battles, tape -> {
            try {
                return tape.play(wiring.get(), plan);
            } catch (RuntimeException fault) {
                throw new UserError(gun + " failed with settings inside their declared ranges: " + fault, fault);
            }
        });
    }

    @Override
    public String describe() {
        return "points of hit rate, " + tapes.describe() + ", which ran at "
                + Math.round(scoredTurns * 1e9 / scoringNanos) + " turns a second";
    }
}
