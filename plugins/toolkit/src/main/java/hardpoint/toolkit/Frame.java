package hardpoint.toolkit;

import hardpoint.api.Span;
import hardpoint.api.Wave;

/**
 * Units in which outcomes on different waves are alike: guess factors less an offset, then stretched on each side.
 * Only the middle of a span is stretched, since a robot is as wide near a wall as anywhere.
 */
public record Frame(double offset, double behind, double ahead) {
    /** Keeps a side that a wall all but closes from stretching noise. */
    private static final double LEAST_REACH = 0.3;

    /** As a share of what the walls leave reachable. */
    public static Frame ofReach(Span reach) {
        return new Frame(0, Math.max(LEAST_REACH, -reach.low()), Math.max(LEAST_REACH, reach.high()));
    }

    /** From the bearing that the shooter saw as it aimed, which is what most robots take for head-on. */
    public static Frame ofShooter(Wave wave) {
        return new Frame(wave.guessFactorOf(wave.shooter().bearingTo(wave.target())), 1, 1);
    }

    public Span toOutcome(Span guessFactors) {
        double middle = guessFactors.middle() - offset;
        return Span.around(middle / (middle < 0 ? behind : ahead), guessFactors.width() / 2);
    }

    public Span toGuessFactors(Span outcome) {
        double middle = outcome.middle();
        return Span.around(offset + middle * (middle < 0 ? behind : ahead), outcome.width() / 2);
    }
}
