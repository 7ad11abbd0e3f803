package hardpoint.lab.specialize;

import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Scores;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A robot that is being tried, and the shares of its battles. Several battles may be under way at once. */
final class Candidate {
    final List<Double> shares;
    private final Supplier<Robot> robot;
    private int started;

    /** @param shares those of earlier runs; new ones are added to the same list */
    Candidate(Supplier<Robot> robot, List<Double> shares) {
        this.robot = robot;
        this.shares = shares;
        started = shares.size();
    }

    /** A battle for the one that has started fewest, unless all have started enough. */
    static Optional<TimedBattleRunner.Entry> next(List<Candidate> candidates, int enough) {
        return candidates.stream()
                .filter(candidate -> candidate.started < enough)
                .min(Comparator.comparingInt(Candidate::started))
                .map(Candidate::start);
    }

    int started() {
        return started;
    }

    TimedBattleRunner.Entry start() {
        started++;
        return new TimedBattleRunner.Entry(robot.get(), shares::add);
    }

    int counted() {
        return (int) Scores.counted(shares).count();
    }

    double loss() {
        return Scores.counted(shares).map(ThompsonSearch::loss).average().orElse(Double.POSITIVE_INFINITY);
    }
}
