package hardpoint.lab.specialize;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import hardpoint.lab.stats.Scores;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Short battles that drop, early, whatever is clearly worse than the best. A candidate is one change, or none. */
final class CandidateScreening {
    /** About two deviations of one short battle's loss. */
    private static final double LAG_TO_DROP = 1.4;

    /** A change must lower the loss by this much to win. */
    private static final double LEAD_TO_WIN = 0.15;

    private static final List<LoadoutChange> NO_CHANGE = List.of();

    private final VariantDraft start;
    /** Of each candidate's battles. They are the checkpoint's own lists, so they hold those of earlier runs too. */
    private final Map<List<LoadoutChange>, List<Double>> shares = new LinkedHashMap<>();

    CandidateScreening(String stage, List<LoadoutChange> changes, Checkpoint checkpoint, VariantDraft start) {
        this.start = start;
        shares.put(NO_CHANGE, checkpoint.sharesOf(stage));
        changes.forEach(change -> shares.put(List.of(change), checkpoint.sharesOf(stage + ": " + change.label())));
    }

    /** Each battle goes to the candidate that has started fewest, until all have started this many. */
    CandidateScreening run(BudgetedBattles runner, double until, int battles) {
        Multiset<List<LoadoutChange>> started = HashMultiset.create();
        shares.forEach((candidate, earlier) -> started.add(candidate, earlier.size()));
        runner.play(until, (runner.rounds() + 2) / 3, () -> {
            List<List<LoadoutChange>> running =
                    shares.keySet().stream().filter(this::isRunning).toList();
            List<LoadoutChange> next = Collections.min(running, Comparator.comparingInt(started::count));
            if (started.count(next) >= (running.size() > 1 ? battles : 1)) {
                return Optional.empty();
            }
            started.add(next);
            return Optional.of(new BudgetedBattles.Entry(start.with(next).robot(), sharesOf(next)::add));
        });
        return this;
    }

    private List<Double> sharesOf(List<LoadoutChange> candidate) {
        return Objects.requireNonNull(shares.get(candidate));
    }

    private double loss(List<LoadoutChange> candidate) {
        return sharesOf(candidate).stream()
                .mapToDouble(ThompsonSearch::loss)
                .average()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private boolean isRunning(List<LoadoutChange> candidate) {
        double best = shares.keySet().stream().mapToDouble(this::loss).min().orElseThrow();
        int counted = sharesOf(candidate).size();
        return counted == 0 || loss(candidate) <= best + LAG_TO_DROP / Math.sqrt(counted);
    }

    /** The changes that were tried and not dropped. */
    List<LoadoutChange> survivors() {
        return shares.keySet().stream()
                .filter(candidate -> !sharesOf(candidate).isEmpty() && isRunning(candidate))
                .flatMap(List::stream)
                .toList();
    }

    /** Empty if no change is clearly better than none. */
    List<LoadoutChange> winner() {
        return Collections.min(
                shares.keySet(),
                Comparator.comparingDouble(candidate -> loss(candidate) - (candidate.isEmpty() ? LEAD_TO_WIN : 0)));
    }

    /** The points of share by which a candidate led no change. */
    double gain(List<LoadoutChange> candidate) {
        return Scores.counted(sharesOf(candidate)).average().orElse(Double.NaN)
                - Scores.counted(sharesOf(NO_CHANGE)).average().orElse(Double.NaN);
    }
}
