package hardpoint.lab.specialize;

import hardpoint.lab.play.Challenger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A robot that is being tried, and the shares of its battles. Several battles may be under way at once. */
final class Candidate {
    final List<Double> shares;
    private final Supplier<Challenger> robot;
    private int started;

    /** @param shares those of earlier runs; new ones are added to the same list */
    Candidate(Supplier<Challenger> robot, List<Double> shares) {
        this.robot = robot;
        this.shares = shares;
        started = shares.size();
    }

    /** A battle for the one that has started fewest, unless all have started enough. */
    static Optional<BudgetedBattles.Entry> next(List<Candidate> candidates, int enough) {
        return candidates.stream()
                .filter(candidate -> candidate.started < enough)
                .min(Comparator.comparingInt(Candidate::started))
                .map(Candidate::start);
    }

    private int started() {
        return started;
    }

    private BudgetedBattles.Entry start() {
        started++;
        return new BudgetedBattles.Entry(robot.get(), shares::add);
    }

    int counted() {
        return shares.size();
    }

    double loss() {
        return shares.stream().mapToDouble(ThompsonSearch::loss).average().orElse(Double.POSITIVE_INFINITY);
    }
}
