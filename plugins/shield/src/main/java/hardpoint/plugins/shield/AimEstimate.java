package hardpoint.plugins.shield;

import hardpoint.api.Span;

/** A chance that a bullet is among some guess factors. */
record AimEstimate(Span span, double chance) {
    /** The share of it that lies among other guess factors. */
    double shareWithin(Span other) {
        return Math.max(0, Math.min(span.high(), other.high()) - Math.max(span.low(), other.low())) / span.width();
    }
}
