package hardpoint.toolkit;

import hardpoint.api.Angles;
import hardpoint.api.Physics;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;

/**
 * Turns one gun's hit chances into its angle. It leaves the likeliest guess factor for two reasons: to get past a
 * bullet shield, and for BeepBoop's active bullet shadowing.
 */
public final class AngleChooser {
    private static final int SHADOW_CANDIDATES = 40;
    private static final int SITTING_TURNS = 20;

    private final double shelter;
    private final ShadowAdvice advice;
    private final RandomGenerator random;
    private double lastAim;
    private int lastFireTime;

    /** @param shelter how much hit chance to give up for a shadow on the surfer's route; 0 for none */
    public AngleChooser(double shelter, ShadowAdvice advice, RandomGenerator random) {
        this.shelter = shelter;
        this.advice = advice;
        this.random = random;
    }

    /**
     * The absolute angle at which to fire.
     *
     * @param peak the guess factor that is likeliest to hit
     */
    public double choose(Wave wave, double peak, DoubleUnaryOperator hitChances) {
        double best = againstShield(wave, peak);
        Optional<ShadowAdvice.Advisor> advisor = advice.forShot(wave);
        if (shelter > 0 && advisor.isPresent()) {
            best = withActiveShadowing(wave, hitChances, best, advisor.get());
        }
        lastAim = wave.bearingAt(best);
        lastFireTime = wave.fireTime();
        return lastAim;
    }

    /** A bullet shield needs our exact angle, and an enemy that sits still is hit anywhere across its width. */
    private double againstShield(Wave wave, double guessFactor) {
        double halfWidth = wave.halfWidthAt(wave.distance());
        boolean sitting = wave.target().isStill(SITTING_TURNS) && Math.abs(guessFactor) < halfWidth;
        return sitting ? halfWidth * random.nextDouble(-0.6, 0.6) : guessFactor;
    }

    private double withActiveShadowing(
            Wave wave, DoubleUnaryOperator hitChances, double peak, ShadowAdvice.Advisor advisor) {
        boolean lastTurn = wave.trigger().turnsUntilCool() == 0 && lastFireTime == wave.fireTime() - 1;
        Span reach = Escape.range(wave);
        double best = peak;
        double most = 0;
        for (int candidate = -1; candidate <= SHADOW_CANDIDATES; candidate++) {
            double guessFactor = candidate < 0 ? peak : reach.low() + reach.width() * candidate / SHADOW_CANDIDATES;
            double angle = wave.bearingAt(guessFactor);
            // An angle that the gun cannot reach in time would delay the shot.
            if (!lastTurn || Math.abs(Angles.relative(angle - lastAim)) < 0.75 * Physics.GUN_TURN) {
                double score =
                        hitChances.applyAsDouble(guessFactor) / Math.pow(advisor.dangerLeft(wave, angle), shelter);
                best = score > most ? guessFactor : best;
                most = Math.max(most, score);
            }
        }
        return best;
    }
}
