package hardpoint.api;

/** A guess factor range, both ends included. */
public record Span(double low, double high) {
    public static Span between(double one, double other) {
        return new Span(Math.min(one, other), Math.max(one, other));
    }

    public double middle() {
        return (low + high) / 2;
    }

    public double width() {
        return high - low;
    }

    public static Span around(double middle, double halfWidth) {
        return new Span(middle - halfWidth, middle + halfWidth);
    }

    public boolean contains(double guessFactor) {
        return low <= guessFactor && guessFactor <= high;
    }
}
