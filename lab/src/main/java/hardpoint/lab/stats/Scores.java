package hardpoint.lab.stats;

import java.util.List;
import java.util.stream.DoubleStream;

/** The scores of robots A and B against one opponent, in the order played. */
public record Scores(List<Double> a, List<Double> b) {
    /** Stands for a battle that did not count. */
    public static final double NOT_COUNTED = Double.NaN;

    public static DoubleStream counted(List<Double> scores) {
        return scores.stream().mapToDouble(Double::doubleValue).filter(score -> !Double.isNaN(score));
    }

    /** A's mean less B's; NaN if either has no battle that counted. */
    double difference() {
        return counted(a).average().orElse(Double.NaN) - counted(b).average().orElse(Double.NaN);
    }
}
