package hardpoint.lab.stats;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** @param margin half the width of its interval; null when there were too few values to tell */
public record Interval(double mean, @Nullable Double margin) {
    public static Interval of(double mean, double margin) {
        return new Interval(mean, Double.isNaN(margin) ? null : margin);
    }

    /** Whether the whole interval does, which is what confirms a gain. */
    public boolean liesAboveZero() {
        return margin != null && mean > margin;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.2f", mean)
                + (margin == null ? "" : String.format(Locale.ROOT, " +/- %.2f", margin));
    }
}
