package hardpoint.lab.stats;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * A mean, and how uncertain it is.
 *
 * @param variance of the mean itself; NaN when there are too few values to tell
 * @param freedom the degrees of freedom of that variance
 */
public record Estimate(double mean, double variance, double freedom) {
    public static Estimate of(double... values) {
        int count = values.length;
        return new Estimate(
                StatUtils.mean(values), count < 2 ? Double.NaN : StatUtils.variance(values) / count, count - 1);
    }

    /** A weighted sum of independent estimates, with Welch and Satterthwaite's degrees of freedom. */
    public static Estimate sum(List<Estimate> terms, IntToDoubleFunction weights) {
        double mean = 0;
        double variance = 0;
        double spread = 0;
        for (int index = 0; index < terms.size(); index++) {
            Estimate term = terms.get(index);
            double weight = weights.applyAsDouble(index);
            double share = weight * weight * term.variance;
            mean += weight * term.mean;
            variance += share;
            spread += share * share / term.freedom;
        }
        return new Estimate(mean, variance, spread == 0 ? 1 : variance * variance / spread);
    }

    public Estimate minus(Estimate other) {
        return sum(List.of(this, other), index -> index == 0 ? 1 : -1);
    }

    /** Half the width of the interval that misses the truth with this chance; NaN if unknown. */
    public double margin(double errorRate) {
        return Double.isNaN(variance)
                ? Double.NaN
                : new TDistribution(freedom).inverseCumulativeProbability(1 - errorRate / 2) * Math.sqrt(variance);
    }

    /** With its 95% interval. */
    public Interval interval() {
        return Interval.of(mean, margin(0.05));
    }
}
