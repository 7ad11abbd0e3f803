package hardpoint.plugins.shield;

import hardpoint.api.Wave;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * An enemy bullet to shoot down.
 *
 * @param estimates where it may be, likeliest first
 * @param leastPower the least power of our shot
 */
record TargetBullet(Wave wave, List<AimEstimate> estimates, double leastPower) {
    private static final int AIMS = 3;
    /** In pixels: estimates this close together may fit in one bullet shadow. */
    private static final double SPREAD = 2.5;

    /** The guess factors worth aiming for: the likeliest, and the middle of those around it. */
    double[] aims() {
        double top = estimates.get(0).span().middle();
        double reach = SPREAD / (wave.distance() * wave.maxEscapeAngle());
        DoubleSummaryStatistics near = estimates.stream()
                .mapToDouble(estimate -> estimate.span().middle())
                .filter(middle -> Math.abs(middle - top) < reach)
                .summaryStatistics();
        return DoubleStream.concat(
                        estimates.stream()
                                .limit(AIMS)
                                .filter(estimate ->
                                        estimate.chance() >= estimates.get(0).chance() / 4)
                                .mapToDouble(estimate -> estimate.span().middle()),
                        DoubleStream.of((near.getMin() + near.getMax()) / 2))
                .distinct()
                .toArray();
    }
}
