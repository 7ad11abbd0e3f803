package hardpoint.lab.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * An interval for A's mean score less B's, over weighted opponents, that holds however often it is looked at. Each end
 * takes a battle that did not count for the score that would move that end outwards.
 */
final class ConfidenceSequence {
    private final Bounds bounds;
    private final BettingBound leadOfA;
    private final BettingBound leadOfB;

    /**
     * @param weights of the opponents, which add up to 1
     * @param bounds of one score; finite
     * @param errorRate the chance that one end is ever wrong
     */
    ConfidenceSequence(double[] weights, Bounds bounds, double errorRate) {
        this.bounds = bounds;
        leadOfA = new BettingBound(weights, errorRate);
        leadOfB = new BettingBound(weights, errorRate);
    }

    /** @param batch at least one new battle of each robot against each opponent, in numbers chosen beforehand */
    void add(List<Scores> batch) {
        List<List<Double>> a = batch.stream().map(Scores::a).toList();
        List<List<Double>> b = batch.stream().map(Scores::b).toList();
        leadOfA.add(strata(a, b));
        leadOfB.add(strata(b, a));
    }

    Interval around(double mean) {
        return Interval.between(bounds.width() * (leadOfA.bound() - 1), mean, bounds.width() * (1 - leadOfB.bound()));
    }

    /** What one robot took and what the other gave up, as shares of the range. Their means add up to 1 plus the lead. */
    private List<double[]> strata(List<List<Double>> one, List<List<Double>> other) {
        List<double[]> strata = new ArrayList<>();
        one.forEach(scores -> strata.add(scaled(scores, score -> score - bounds.min())));
        other.forEach(scores -> strata.add(scaled(scores, score -> bounds.max() - score)));
        return strata;
    }

    private double[] scaled(List<Double> scores, DoubleUnaryOperator points) {
        double[] values = new double[scores.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = points.applyAsDouble(scores.get(index)) / bounds.width();
        }
        return values;
    }
}
