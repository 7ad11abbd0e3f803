package hardpoint.lab.specialize;

import hardpoint.lab.robots.Robot;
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
    static Optional<TimedBattleRunner.Entry> next(List<Candidate> contenders, int enough) {
        return contenders.stream()
                .filter(contender -> contender.started < enough)
                .min(Comparator.comparingInt(contender -> contender.started))
                .map(Candidate::start);
    }

    private TimedBattleRunner.Entry start() {
        started++;
        return new TimedBattleRunner.Entry(robot.get(), shares::add);
    }

    double loss() {
        return shares.stream().mapToDouble(ThompsonSearch::loss).average().orElse(Double.POSITIVE_INFINITY);
    }
}
