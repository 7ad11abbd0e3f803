package hardpoint.lab.league;

import hardpoint.lab.stats.Bounds;
import hardpoint.worker.BattleOutcome;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The ways to score a battle, as RoboRunner names them. The challenger is the first robot. */
public enum Scoring {
    PERCENT_SCORE("share"),
    BULLET_DAMAGE("bullet damage a round"),
    SURVIVAL_FIRSTS("share of first places"),
    SURVIVAL_SCORE("share of survival score"),
    MOVEMENT_CHALLENGE("energy conserved a round");

    private final String words;

    Scoring(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** Whether scores are percentages, and not energy a round. */
    public boolean isShare() {
        return bounds().equals(Bounds.PERCENT);
    }

    public Bounds bounds() {
        return switch (this) {
            case BULLET_DAMAGE -> Bounds.atLeast(0);
            case MOVEMENT_CHALLENGE -> Bounds.atMost(100);
            default -> Bounds.PERCENT;
        };
    }

    public double of(List<BattleOutcome.RobotStats> robots, int rounds) {
        return switch (this) {
            case PERCENT_SCORE -> pairwise(robots, BattleOutcome.RobotStats::score);
            case SURVIVAL_FIRSTS -> pairwise(robots, BattleOutcome.RobotStats::firsts);
            case SURVIVAL_SCORE -> pairwise(robots, BattleOutcome.RobotStats::survival);
            case BULLET_DAMAGE -> robots.get(0).bulletDamage() / rounds;
            case MOVEMENT_CHALLENGE -> 100 - robots.get(1).bulletDamage() / rounds;
        };
    }

    /** The mean share against each opponent. Two robots with nothing are even. */
    private static double pairwise(
            List<BattleOutcome.RobotStats> robots, ToDoubleFunction<BattleOutcome.RobotStats> figure) {
        double ours = figure.applyAsDouble(robots.get(0));
        return robots.stream()
                .skip(1)
                .mapToDouble(figure)
                .map(theirs -> ours + theirs == 0 ? 50 : 100 * ours / (ours + theirs))
                .average()
                .orElseThrow();
    }
}
