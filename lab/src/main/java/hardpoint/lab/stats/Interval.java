package hardpoint.lab.stats;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A mean and its confidence interval. All but the mean are null when there were too few values to tell.
 *
 * @param margin the distance from the mean to the farther end
 */
public record Interval(
        double mean,
        @Nullable Double margin,
        @Nullable Double low,
        @Nullable Double high) {
    private static final int USUAL_DECIMALS = 2;
    private static final int MAX_DECIMALS = 12;

    /** Ends that are not given lie at the margin. */
    public Interval {
        if (margin != null && (low == null || high == null)) {
            low = mean - margin;
            high = mean + margin;
        }
    }

    /** The same distance on both sides. */
    public Interval(double mean, @Nullable Double margin) {
        this(mean, margin, null, null);
    }

    /** Widened, if need be, to hold the mean. */
    public static Interval between(double low, double mean, double high) {
        return new Interval(mean, Math.max(mean - low, high - mean), Math.min(low, mean), Math.max(high, mean));
    }

    /** With its ends moved outwards. */
    Interval widened(double below, double above) {
        return low == null || high == null ? this : between(low - below, mean, high + above);
    }

    Interval negated() {
        return low == null || high == null ? new Interval(-mean, null) : between(-high, -mean, -low);
    }

    /** As {@code 91.20 +/- 0.80}, or as {@code 99.00 (95.00 to 100.00)} if the two sides differ. */
    @Override
    public String toString() {
        if (margin == null || low == null || high == null || margin == 0) {
            return format(mean, USUAL_DECIMALS);
        }
        int decimals = USUAL_DECIMALS;
        while (decimals < MAX_DECIMALS && margin < 0.5 * Math.pow(10, -decimals)) {
            decimals++;
        }
        boolean symmetric = Math.abs((mean - low) - (high - mean)) < 1e-9 * margin;
        return symmetric
                ? format(mean, decimals) + " +/- " + format(margin, decimals)
                : format(mean, decimals) + " (" + format(low, decimals) + " to " + format(high, decimals) + ")";
    }

    private static String format(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value);
    }
}
