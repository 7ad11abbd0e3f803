package hardpoint.lab.stats;

/** The values that a figure can take. Either end may be infinite. */
public record Bounds(double min, double max) {
    public static final Bounds NONE = new Bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    public static final Bounds PERCENT = new Bounds(0, 100);

    public static Bounds atLeast(double min) {
        return new Bounds(min, Double.POSITIVE_INFINITY);
    }

    public static Bounds atMost(double max) {
        return new Bounds(Double.NEGATIVE_INFINITY, max);
    }

    /** The bounds of one such figure less another. */
    public Bounds ofDifference() {
        return new Bounds(-width(), width());
    }

    /** With an infinite end moved to this distance from the other. */
    public Bounds limitedTo(double width) {
        return new Bounds(Double.isFinite(min) ? min : max - width, Double.isFinite(max) ? max : min + width);
    }

    double width() {
        return max - min;
    }

    public double clip(double value) {
        return Math.max(min, Math.min(max, value));
    }
}
