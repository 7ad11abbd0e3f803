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

/** The cost of meeting a later wave at each guess factor, with the best that can then be done about those after it. */
final class LaterWaveDanger {
    /** The speed that a robot keeps up between two waves, on average, if it may first have to turn round. */
    private static final double USEFUL_SPEED = 4.5;

    final EnemyWave threat;
    final @Nullable LaterWaveDanger next;
    private final double weight;
    private final double halfWidth;
    private final double distance;
    private final double arrival;
    private final double[] costs = new double[Density.BINS];
    private double least = Double.POSITIVE_INFINITY;

    LaterWaveDanger(EnemyWave threat, double weight, Snapshot me, @Nullable LaterWaveDanger next) {
        this.threat = threat;
        this.weight = weight;
        this.next = next;
        distance = threat.wave.origin().distanceTo(me);
        arrival = threat.turnsAway(me);
        halfWidth = 1.1 * threat.wave.halfWidthAt(distance);
        // Later waves start near this one, so a line through two points maps guess factors well enough.
        double onwardCentre = next == null ? 0 : next.guessFactorOf(place(0));
        double onwardSlope = next == null ? 0 : 2 * (next.guessFactorOf(place(0.5)) - onwardCentre);
        for (int bin = 0; bin < Density.BINS; bin++) {
            double guessFactor = Density.guessFactorOf(bin);
            costs[bin] = weight * threat.chance(guessFactor - halfWidth, guessFactor + halfWidth)
                    + (next == null
                            ? 0
                            : next.leastWithin(
                                    Span.around(onwardCentre + onwardSlope * guessFactor, next.reachAfter(this))));
            least = Math.min(least, costs[bin]);
        }
    }

    double least() {
        return least;
    }

    double costAt(double guessFactor) {
        return costs[(int) Density.place(guessFactor)];
    }

    double guessFactorOf(Position place) {
        return threat.wave.guessFactorOf(threat.wave.origin().bearingTo(place));
    }

    /** The guess factors on this wave that can be reached from one on an earlier wave. */
    Span reachFrom(LaterWaveDanger earlier, double guessFactor) {
        return Span.around(guessFactorOf(earlier.place(guessFactor)), reachAfter(earlier));
    }

    /** How much a shot of ours would cut the least cost within reach. */
    double savingBy(Wave ours, double heading, Span reach) {
        List<Span> shadows = new ArrayList<>();
        List<Double> chances = new ArrayList<>();
        Shadows.cast(ours, heading, Integer.MAX_VALUE, threat.wave, (span, chance) -> {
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
        for (int bin = (int) Density.place(Math.max(reach.low(), middle - halfWidth));
                bin <= Density.place(Math.min(reach.high(), middle + halfWidth));
                bin++) {
            double centre = Density.guessFactorOf(bin);
            double cost = costs[bin];
            for (int index = 0; index < shadows.size(); index++) {
                Span shadow = shadows.get(index);
                cost -= weight
                        * chances.get(index)
                        * threat.chance(
                                Math.max(shadow.low(), centre - halfWidth),
                                Math.min(shadow.high(), centre + halfWidth));
            }
            after = Math.min(after, cost);
        }
        return before - after;
    }

    private double leastWithin(Span reach) {
        double best = Double.POSITIVE_INFINITY;
        int last = (int) Density.place(reach.high());
        for (int bin = (int) Density.place(reach.low()); bin <= last; bin++) {
            best = costs[bin] < best ? costs[bin] : best;
        }
        return best;
    }

    private double reachAfter(LaterWaveDanger earlier) {
        return USEFUL_SPEED
                * Math.max(0, arrival - earlier.arrival)
                / (Math.max(distance, 1) * threat.wave.maxEscapeAngle());
    }

    private Point place(double guessFactor) {
        return threat.wave.origin().project(threat.wave.bearingAt(guessFactor), distance);
    }
}
