package hardpoint.plugins.shield;

import hardpoint.api.Wave;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A bullet to shoot down.
 *
 * @param guesses likeliest first
 * @param leastPower of our answer
 */
record TargetBullet(Wave wave, List<AimEstimate> guesses, double leastPower) {
    private static final int AIMS = 3;
    /** In pixels: guesses this close together may fit in one shadow. */
    private static final double SPREAD = 2.5;

    /** The guess factors worth aiming for: the likeliest, and the middle of those around it. */
    double[] aims() {
        double top = guesses.get(0).span().middle();
        double reach = SPREAD / (wave.distance() * wave.maxEscapeAngle());
        DoubleSummaryStatistics near = guesses.stream()
                .mapToDouble(guess -> guess.span().middle())
                .filter(middle -> Math.abs(middle - top) < reach)
                .summaryStatistics();
        return DoubleStream.concat(
                        guesses.stream()
                                .limit(AIMS)
                                .filter(guess ->
                                        guess.chance() >= guesses.get(0).chance() / 4)
                                .mapToDouble(guess -> guess.span().middle()),
                        DoubleStream.of((near.getMin() + near.getMax()) / 2))
                .distinct()
                .toArray();
    }
}
