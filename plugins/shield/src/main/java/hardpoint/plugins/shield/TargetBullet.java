package hardpoint.plugins.shield;

import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * An enemy bullet to shoot down.
 *
 * @param estimates where it may be, likeliest first
 * @param leastPower the least power of our shot
 * @param shooter as last seen
 */
record TargetBullet(Wave wave, List<AimEstimate> estimates, double leastPower, Snapshot shooter) {
    private static final int AIMS = 3;
    /** The share of the chance that the shadow may leave out at each end. */
    private static final double[] TAILS = {0.01, 0.1};

    /** The guess factors worth aiming for: the likeliest, and the middle of nearly all. */
    double[] aims() {
        List<AimEstimate> inOrder = estimates.stream()
                .sorted(Comparator.comparingDouble(estimate -> estimate.span().middle()))
                .toList();
        return DoubleStream.concat(
                        Arrays.stream(TAILS).map(tail -> (quantile(inOrder, tail) + quantile(inOrder, 1 - tail)) / 2),
                        estimates.stream()
                                .limit(AIMS)
                                .filter(estimate ->
                                        estimate.chance() >= estimates.get(0).chance() / 4)
                                .mapToDouble(estimate -> estimate.span().middle()))
                .distinct()
                .toArray();
    }

    private static double quantile(List<AimEstimate> inOrder, double share) {
        double left = share * inOrder.stream().mapToDouble(AimEstimate::chance).sum();
        int index = 0;
        while (index < inOrder.size() - 1 && left > inOrder.get(index).chance()) {
            left -= inOrder.get(index++).chance();
        }
        return inOrder.get(index).span().middle();
    }
}
