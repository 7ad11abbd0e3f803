package hardpoint.lab.specialize;

import hardpoint.lab.robots.Robot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Short battles that drop, early, whatever is clearly worse than the best. The first entrant is the holder. */
final class Heats {
    private static final int BATTLES = 3;
    /** About two deviations of one short battle's loss. */
    private static final double LAG_TO_DROP = 1.4;

    private static final double HOLDERS_LEAD = 0.3;

    private record Entrant(List<Change> changes, List<Double> shares) {
        double loss() {
            return shares.stream().mapToDouble(Race::loss).average().orElse(Double.POSITIVE_INFINITY);
        }
    }

    private final List<Entrant> entrants = new ArrayList<>();

    Heats(String stage, List<Change> challengers, Notes notes) {
        entrants.add(new Entrant(List.of(), notes.sharesOf(stage)));
        challengers.forEach(
                change -> entrants.add(new Entrant(List.of(change), notes.sharesOf(stage + ": " + change.label()))));
    }

    Heats run(Ring ring, double until, Function<List<Change>, Robot> builder) {
        int[] started =
                entrants.stream().mapToInt(entrant -> entrant.shares.size()).toArray();
        ring.play(until, (ring.rounds() + 2) / 3, () -> {
            List<Integer> running = IntStream.range(0, started.length)
                    .filter(index -> isRunning(entrants.get(index)))
                    .boxed()
                    .toList();
            return running.stream()
                    .filter(index -> started[index] < (running.size() > 1 ? BATTLES : 1))
                    .min(Comparator.comparingInt(index -> started[index]))
                    .map(index -> {
                        started[index]++;
                        return new Ring.Entry(
                                builder.apply(entrants.get(index).changes), entrants.get(index).shares::add);
                    });
        });
        return this;
    }

    private boolean isRunning(Entrant entrant) {
        double best = entrants.stream().mapToDouble(Entrant::loss).min().orElseThrow();
        return entrant.shares.isEmpty() || entrant.loss() <= best + LAG_TO_DROP / Math.sqrt(entrant.shares.size());
    }

    /** The changes that were tried and not dropped. */
    List<Change> survivors() {
        return entrants.stream()
                .filter(entrant -> !entrant.shares.isEmpty() && isRunning(entrant))
                .flatMap(entrant -> entrant.changes.stream())
                .toList();
    }

    /** Empty if the holder keeps its place. */
    List<Change> winner() {
        return Collections.min(
                        entrants,
                        Comparator.comparingDouble(
                                entrant -> entrant.loss() - (entrant.changes.isEmpty() ? HOLDERS_LEAD : 0)))
                .changes;
    }
}
