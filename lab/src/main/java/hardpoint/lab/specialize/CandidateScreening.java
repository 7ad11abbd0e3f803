package hardpoint.lab.specialize;

import hardpoint.lab.stats.Scores;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Short battles that drop, early, whatever is clearly worse than the best. The first candidate has no change. */
final class CandidateScreening {
    /** About two deviations of one short battle's loss. */
    private static final double LAG_TO_DROP = 1.4;

    /** A change must lower the loss by this much to win. */
    private static final double LEAD_TO_WIN = 0.15;

    private final Map<Candidate, List<LoadoutChange>> candidates = new LinkedHashMap<>();

    CandidateScreening(String stage, List<LoadoutChange> changes, Checkpoint checkpoint, VariantDraft start) {
        candidates.put(new Candidate(start::robot, checkpoint.sharesOf(stage)), List.of());
        changes.forEach(change -> candidates.put(
                new Candidate(start.with(List.of(change))::robot, sharesOf(stage, change, checkpoint)),
                List.of(change)));
    }

    private static List<Double> sharesOf(String stage, LoadoutChange change, Checkpoint checkpoint) {
        return checkpoint.sharesOf(stage + ": " + change.label());
    }

    /** The points of share by which a change led no change in a stage's battles. */
    static double gain(String stage, LoadoutChange change, Checkpoint checkpoint) {
        return Scores.counted(sharesOf(stage, change, checkpoint)).average().orElse(Double.NaN)
                - Scores.counted(checkpoint.sharesOf(stage)).average().orElse(Double.NaN);
    }

    /** @param battles the most for each candidate */
    CandidateScreening run(BudgetedBattles runner, double until, int battles) {
        runner.play(until, (runner.rounds() + 2) / 3, () -> {
            List<Candidate> running =
                    candidates.keySet().stream().filter(this::isRunning).toList();
            return Candidate.next(running, running.size() > 1 ? battles : 1);
        });
        return this;
    }

    private boolean isRunning(Candidate candidate) {
        double best =
                candidates.keySet().stream().mapToDouble(Candidate::loss).min().orElseThrow();
        return candidate.counted() == 0 || candidate.loss() <= best + LAG_TO_DROP / Math.sqrt(candidate.counted());
    }

    /** The changes that were tried and not dropped. */
    List<LoadoutChange> survivors() {
        return candidates.entrySet().stream()
                .filter(candidate -> candidate.getKey().counted() > 0 && isRunning(candidate.getKey()))
                .flatMap(candidate -> candidate.getValue().stream())
                .toList();
    }

    /** Empty if no change is clearly better than none. */
    List<LoadoutChange> winner() {
        return Collections.min(
                        candidates.entrySet(),
                        Comparator.comparingDouble(
                                candidate -> candidate.getKey().loss()
                                        - (candidate.getValue().isEmpty() ? LEAD_TO_WIN : 0)))
                .getValue();
    }
}
