package hardpoint.toolkit;

import hardpoint.api.Span;
import hardpoint.api.Wave;

/**
 * Guess factor scaling, which makes visits on different waves comparable. An outcome is a guess factor less an offset,
 * divided by the reach on its side. Only the middle of a span is scaled, since a robot is as wide near a wall as
 * anywhere.
 */
public record Frame(double offset, double behind, double ahead) {
    /** Keeps a side that a wall nearly closes from magnifying noise. */
    private static final double LEAST_REACH = 0.3;

    /** Scales guess factors to the escape angle that the walls allow. */
    public static Frame ofReach(Span reach) {
        return new Frame(0, Math.max(LEAST_REACH, -reach.low()), Math.max(LEAST_REACH, reach.high()));
    }

    /** Measures from the bearing that the shooter saw as it aimed, which most robots take for head-on. */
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
