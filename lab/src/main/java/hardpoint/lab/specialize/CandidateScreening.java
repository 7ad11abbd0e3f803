package hardpoint.lab.specialize;

import hardpoint.lab.robots.Robot;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Short battles that drop, early, whatever is clearly worse than the best. The first entrant is the holder. */
final class CandidateScreening {
    /** About two deviations of one short battle's loss. */
    private static final double LAG_TO_DROP = 1.4;

    private static final double HOLDERS_LEAD = 0.15;

    private final Map<Candidate, List<LoadoutChange>> entrants = new LinkedHashMap<>();

    CandidateScreening(
            String stage,
            List<LoadoutChange> challengers,
            Checkpoint notes,
            Function<List<LoadoutChange>, Robot> builder) {
        entrants.put(new Candidate(() -> builder.apply(List.of()), notes.sharesOf(stage)), List.of());
        challengers.forEach(change -> entrants.put(
                new Candidate(() -> builder.apply(List.of(change)), notes.sharesOf(stage + ": " + change.label())),
                List.of(change)));
    }

    /** @param battles the most for each entrant */
    CandidateScreening run(TimedBattleRunner ring, double until, int battles) {
        ring.play(until, (ring.rounds() + 2) / 3, () -> {
            List<Candidate> running =
                    entrants.keySet().stream().filter(this::isRunning).toList();
            return Candidate.next(running, running.size() > 1 ? battles : 1);
        });
        return this;
    }

    private boolean isRunning(Candidate entrant) {
        double best =
                entrants.keySet().stream().mapToDouble(Candidate::loss).min().orElseThrow();
        return entrant.shares.isEmpty() || entrant.loss() <= best + LAG_TO_DROP / Math.sqrt(entrant.shares.size());
    }

    /** The changes that were tried and not dropped. */
    List<LoadoutChange> survivors() {
        return entrants.entrySet().stream()
                .filter(entrant -> !entrant.getKey().shares.isEmpty() && isRunning(entrant.getKey()))
                .flatMap(entrant -> entrant.getValue().stream())
                .toList();
    }

    /** Empty if the holder keeps its place. */
    List<LoadoutChange> winner() {
        return Collections.min(
                        entrants.entrySet(),
                        Comparator.comparingDouble(entrant ->
                                entrant.getKey().loss() - (entrant.getValue().isEmpty() ? HOLDERS_LEAD : 0)))
                .getValue();
    }
}
