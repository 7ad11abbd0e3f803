package hardpoint.plugins.surfing.movement;

import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.waves.EnemyWave;
import hardpoint.toolkit.Shadows;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The danger of the second or a later wave at each guess factor, plus the least danger that can then be reached on the
 * waves after it.
 */
final class LaterWaveDanger {
    /** Pixels a turn that a robot averages between two waves, given that it may first have to reverse. */
    private static final double AVERAGE_SPEED = 4.5;

    final EnemyWave enemyWave;
    final @Nullable LaterWaveDanger next;
    private final double weight;
    private final double halfWidth;
    private final double distance;
    private final double arrival;
    private final double[] costs = new double[Density.BINS];
    private double leastCost = Double.POSITIVE_INFINITY;

    LaterWaveDanger(EnemyWave enemyWave, double weight, Snapshot me, @Nullable LaterWaveDanger next) {
        this.enemyWave = enemyWave;
        this.weight = weight;
        this.next = next;
        distance = enemyWave.wave().origin().distanceTo(me);
        arrival = enemyWave.turnsAway(me);
        halfWidth = 1.1 * enemyWave.wave().halfWidthAt(distance);
        // Later waves start near this one, so a line through two points maps guess factors well enough.
        double onwardCentre = next == null ? 0 : next.guessFactorOf(place(0));
        double onwardSlope = next == null ? 0 : 2 * (next.guessFactorOf(place(0.5)) - onwardCentre);
        for (int bin = 0; bin < Density.BINS; bin++) {
            double guessFactor = Density.guessFactorOf(bin);
            costs[bin] = weight * enemyWave.chance(guessFactor - halfWidth, guessFactor + halfWidth)
                    + (next == null
                            ? 0
                            : next.leastWithin(
                                    Span.around(onwardCentre + onwardSlope * guessFactor, next.reachAfter(this))));
            leastCost = Math.min(leastCost, costs[bin]);
        }
    }

    double leastCost() {
        return leastCost;
    }

    double costAt(double guessFactor) {
        return costs[(int) Density.binPosition(guessFactor)];
    }

    double guessFactorOf(Position place) {
        return enemyWave.wave().guessFactorOf(enemyWave.wave().origin().bearingTo(place));
    }

    /** The guess factors on this wave that can be reached from one on an earlier wave. */
    Span reachFrom(LaterWaveDanger earlier, double guessFactor) {
        return Span.around(guessFactorOf(earlier.place(guessFactor)), reachAfter(earlier));
    }

    /** How much the bullet shadow of one more shot would lower the least cost within reach. */
    double savingBy(Wave ours, double heading, Span reach) {
        List<Span> shadows = new ArrayList<>();
        List<Double> chances = new ArrayList<>();
        Shadows.cast(ours, heading, Integer.MAX_VALUE, enemyWave.wave(), (span, chance) -> {
            if (span.high() > reach.low() - halfWidth && span.low() < reach.high() + halfWidth) {
                shadows.add(span);
                chances.add(chance);
            }
        });
        if (shadows.isEmpty()) {
            return 0;
        }
        double before = leastWithin(reach);
        double after = before;
        double middle = shadows.get(shadows.size() / 2).middle();
        for (int bin = (int) Density.binPosition(Math.max(reach.low(), middle - halfWidth));
                bin <= Density.binPosition(Math.min(reach.high(), middle + halfWidth));
                bin++) {
            double centre = Density.guessFactorOf(bin);
            double cost = costs[bin];
            for (int index = 0; index < shadows.size(); index++) {
                Span shadow = shadows.get(index);
                cost -= weight
                        * chances.get(index)
                        * enemyWave.chance(
                                Math.max(shadow.low(), centre - halfWidth),
                                Math.min(shadow.high(), centre + halfWidth));
            }
            after = Math.min(after, cost);
        }
        return before - after;
    }

    private double leastWithin(Span reach) {
        double best = Double.POSITIVE_INFINITY;
        int last = (int) Density.binPosition(reach.high());
        for (int bin = (int) Density.binPosition(reach.low()); bin <= last; bin++) {
            best = costs[bin] < best ? costs[bin] : best;
        }
        return best;
    }

    private double reachAfter(LaterWaveDanger earlier) {
        return AVERAGE_SPEED
                * Math.max(0, arrival - earlier.arrival)
                / (Math.max(distance, 1) * enemyWave.wave().maxEscapeAngle());
    }

    private Point place(double guessFactor) {
        return enemyWave.wave().origin().project(enemyWave.wave().bearingAt(guessFactor), distance);
    }
}
