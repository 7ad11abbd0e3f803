package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.Tasks;
import hardpoint.lab.replay.Hits;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.replay.Tape;
import hardpoint.lab.stats.Interval;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Wiring;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Judges one gun by its hit rate over recordings, of which every third is kept apart. */
public final class ReplayJudge implements Judge {
    private static final int BYTES_A_TURN = 500;

    private final String gun;
    private final Supplier<Wiring> wiring;
    private final Tasks tasks;
    private final List<Tape> search = new ArrayList<>();
    private final List<Tape> keptApart = new ArrayList<>();
    private long searchTurns;
    private long scoredTurns;
    private long scoringNanos;

    public ReplayJudge(Loadout base, String gun, List<Path> files, Tasks tasks) {
        this.gun = gun;
        this.tasks = tasks;
        wiring = new GeneratedWiring(base.extensions()).load();
        if (files.size() < 2) {
            throw new UserError("tuning needs at least two recordings, so that one can be kept apart");
        }
        AtomicLong turns = new AtomicLong();
        List<Map.Entry<Integer, List<Tape>>> cuts = tasks.map(files, file -> {
            Recording recording = Recording.read(file);
            if (turns.addAndGet(recording.turnCount()) * BYTES_A_TURN
                    > Runtime.getRuntime().maxMemory()) {
                throw new UserError(
                        "these recordings do not fit in memory; use fewer, or set JDK_JAVA_OPTIONS=-Xmx16g");
            }
            return Map.entry(recording.turnCount(), Tape.cut(recording));
        });
        for (int index = 0; index < cuts.size(); index++) {
            boolean apart = isKeptApart(index);
            (apart ? keptApart : search).addAll(cuts.get(index).getValue());
            searchTurns += apart ? 0 : cuts.get(index).getKey();
        }
        if (search.isEmpty() || keptApart.isEmpty()) {
            throw new UserError("the recorded robot fired no shot for the gun to answer; record one that fires");
        }
    }

    /** Files are in order of opponent, so with three seasons each opponent is on both sides. */
    public static boolean isKeptApart(int fileIndex) {
        return fileIndex % 3 == 1;
    }

    @Override
    public double score(Loadout candidate) {
        long start = System.nanoTime();
        double rate = Hits.rate(play(candidate, search)).mean();
        scoringNanos += System.nanoTime() - start;
        scoredTurns += searchTurns;
        return rate;
    }

    @Override
    public Interval confirm(Loadout candidate, Loadout base) {
        List<Hits> tuned = play(candidate, keptApart);
        List<Hits> untuned = play(base, keptApart);
        return Hits.rate(IntStream.range(0, tuned.size())
                        .mapToObj(index -> tuned.get(index).minus(untuned.get(index)))
                        .toList())
                .interval();
    }

    private List<Hits> play(Loadout loadout, List<Tape> tapes) {
        PartPlan plan = loadout.part(gun);
        return tasks.map(tapes, tape -> {
            try {
                return tape.play(wiring.get(), plan);
            } catch (RuntimeException fault) {
                throw new UserError(gun + " failed with settings inside their declared ranges: " + fault, fault);
            }
        });
    }

    @Override
    public String describe() {
        return "points of hit rate, on " + keptApart.size() + " recorded battles kept apart; the search used "
                + search.size() + ", at " + Math.round(scoredTurns * 1e9 / scoringNanos) + " turns a second";
    }
}
