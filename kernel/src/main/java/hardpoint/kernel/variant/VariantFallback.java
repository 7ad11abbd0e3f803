package hardpoint.kernel.variant;

import hardpoint.api.RoundResult;

/** A duel's score as the robot can tell it, and whether the enemy takes far more of it than expected (a CUSUM test). */
final class VariantFallback {
    /** About two rounds lost badly, or four in a row against an enemy that is expected to win some. */
    private static final double ALARM_POINTS = 220;

    private final double tolerated;
    private double ours;
    private double theirs;
    private double excess;

    /** @param expect our share as a percentage; at 0 nothing is a surprise */
    VariantFallback(double expect) {
        tolerated = 1.5 * (1 - expect / 100) + 0.06;
    }

    void endRound(RoundResult result) {
        double ourPoints = result.ourScore();
        double theirPoints = result.theirScore();
        ours += ourPoints;
        theirs += theirPoints;
        excess = Math.max(0, excess + theirPoints - tolerated * (ourPoints + theirPoints));
    }

    boolean isSurprised() {
        return excess > ALARM_POINTS;
    }

    /** The enemy's share of the rounds that have ended, as a percentage. */
    double conceded() {
        return ours + theirs == 0 ? 50 : 100 * theirs / (ours + theirs);
    }
}
