package hardpoint.lab.stats;

import java.util.List;
import java.util.stream.DoubleStream;

/** The scores of robots A and B against one opponent, each in the order in which its battles began. */
public record Scores(double weight, List<Double> a, List<Double> b) {
    /** Stands for a battle that did not count. */
    public static final double NOT_COUNTED = Double.NaN;

    public static DoubleStream counted(List<Double> scores) {
        return scores.stream().mapToDouble(Double::doubleValue).filter(score -> !Double.isNaN(score));
    }

    /** @param side 0 for A, and 1 for B */
    List<Double> of(int side) {
        return side == 0 ? a : b;
    }

    /** One robot's weighted mean over a league; NaN if it has no battle that counts against some opponent. */
    static double mean(List<Scores> league, int side) {
        return league.stream()
                .mapToDouble(scores ->
                        scores.weight * counted(scores.of(side)).average().orElse(Double.NaN))
                .sum();
    }
}
