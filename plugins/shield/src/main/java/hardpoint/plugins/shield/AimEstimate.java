package hardpoint.plugins.shield;

import hardpoint.api.Span;

/** The chance that an enemy bullet is within a range of guess factors. */
record AimEstimate(Span span, double chance) {
    /** The share of this range that lies within another. */
    double shareWithin(Span other) {
        return Math.max(0, Math.min(span.high(), other.high()) - Math.max(span.low(), other.low())) / span.width();
    }
}
