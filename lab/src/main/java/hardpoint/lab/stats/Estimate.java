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
    private static final double ERROR_RATE = 0.05;

    /** A margin below this share of the mean is rounding error. */
    private static final double ROUNDING = 1e-9;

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
        double pooledFreedom = 0;
        for (int index = 0; index < terms.size(); index++) {
            Estimate term = terms.get(index);
            double weight = weights.applyAsDouble(index);
            double share = weight * weight * term.variance;
            mean += weight * term.mean;
            variance += share;
            spread += share * share / term.freedom;
            pooledFreedom += term.freedom;
        }
        return new Estimate(mean, variance, spread == 0 ? Math.max(1, pooledFreedom) : variance * variance / spread);
    }

    /** Half the width of the interval that misses the truth with this chance; NaN if unknown. */
    public double margin(double errorRate) {
        return Double.isNaN(variance)
                ? Double.NaN
                : new TDistribution(freedom).inverseCumulativeProbability(1 - errorRate / 2) * Math.sqrt(variance);
    }

    /** With its 95% interval, for a figure that can take any value. */
    public Interval interval() {
        return interval(Bounds.NONE);
    }

    /** With its 95% interval, which stays within the bounds. Values that all agree say nothing of their spread. */
    public Interval interval(Bounds bounds) {
        return interval(bounds, ERROR_RATE);
    }

    Interval interval(Bounds bounds, double errorRate) {
        double centre = bounds.clip(mean);
        double margin = margin(errorRate);
        return margin > ROUNDING * Math.abs(mean)
                ? Interval.between(bounds.clip(centre - margin), centre, bounds.clip(centre + margin))
                : new Interval(centre, null);
    }
}
