package hardpoint.plugins.surfing.movement;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.PreciseIntersection;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.plugins.surfing.waves.EnemyWave;
import hardpoint.toolkit.Shadows;
import org.jspecify.annotations.Nullable;

/**
 * What routes cost on one turn. The first wave is met exactly. From there the robot runs flat out each way, and may
 * meet the second wave at any place that it passes, since it could brake to be there.
 */
final class RouteEvaluator {
    /** Turns to look ahead where there is no wave to set the horizon. */
    private static final int IDLE_TURNS = 10;

    private static final int MAX_TURNS = 90;
    /** The most that the place of the second wave can improve on that of the first. */
    private static final double BEST_GAIN = 0.7;

    /**
     * @param danger the part of the cost that comes from bullets
     * @param covered on the first wave
     * @param reach on the second wave, with {@code goal} the best guess factor in it
     */
    record RouteDanger(
            Route route,
            double cost,
            double danger,
            @Nullable Span covered,
            Span reach,
            double goal) {}

    private final WaveSurfing.Settings settings;
    private final Arena arena;
    private final MovementPredictor start;
    private final @Nullable EnemyWave first;
    private final double firstWeight;
    private final @Nullable LaterWaveDanger later;
    private final double presentDistance;

    RouteEvaluator(
            WaveSurfing.Settings settings,
            MovementPredictor start,
            @Nullable EnemyWave first,
            double firstWeight,
            @Nullable LaterWaveDanger later) {
        this.settings = settings;
        arena = start.scene.arena();
        this.start = start;
        this.first = first;
        this.firstWeight = firstWeight;
        this.later = later;
        presentDistance = start.body.distanceTo(start.enemy);
    }

    /** The route's verdict, or null if it cannot cost less than the bound. */
    @Nullable
    RouteDanger judge(Route route, double bound) {
        MovementPredictor walk = start.copy();
        Span covered = meetFirstWave(walk, route);
        double danger = settings.unease()
                + (first == null || covered == null ? 0 : firstWeight * first.chance(covered.low(), covered.high()));
        if (start.scene.bait() == null
                && (danger + (later == null ? 0 : later.least())) * exposure(walk) * BEST_GAIN >= bound) {
            return null;
        }
        double least = Double.POSITIVE_INFINITY;
        double leastDanger = danger;
        double goal = 0;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int way = -1; way <= 1; way += 2) {
            MovementPredictor onward = walk.copy();
            boolean arrived = false;
            while (!arrived) {
                onward.step(way, route.lean());
                arrived = hasArrived(onward, walk.time);
                double guessFactor = later == null ? 0 : later.guessFactorOf(onward.body);
                double total = danger + (later == null ? 0 : later.costAt(guessFactor));
                // With a pursuer behind it, it cannot stop on the way.
                double cost = arrived || !onward.pursued() ? total * exposure(onward) : Double.POSITIVE_INFINITY;
                low = Math.min(low, guessFactor);
                high = Math.max(high, guessFactor);
                if (cost < least) {
                    least = cost;
                    leastDanger = total;
                    goal = guessFactor;
                }
            }
        }
        return least < bound ? new RouteDanger(route, least, leastDanger, covered, new Span(low, high), goal) : null;
    }

    private @Nullable Span meetFirstWave(MovementPredictor walk, Route route) {
        if (first == null) {
            while (walk.time < start.time + IDLE_TURNS) {
                walk.step(route.actionAt(walk.time), route.lean());
            }
            return null;
        }
        PreciseIntersection crossing = new PreciseIntersection(first.wave);
        do {
            walk.step(route.actionAt(walk.time), route.lean());
            crossing.add(walk.body.x(), walk.body.y(), walk.time);
        } while (!first.wave.hasPassed(walk.body, walk.time + 1) && walk.time < start.time + MAX_TURNS);
        return crossing.touched() ? crossing.covered() : null;
    }

    private boolean hasArrived(MovementPredictor walk, int since) {
        if (later == null) {
            return walk.time >= since + (walk.pursued() ? 2 : 1) * IDLE_TURNS;
        }
        Wave wave = later.threat.wave;
        return wave.radius(walk.time + 1) >= wave.origin().distanceTo(walk.body) || walk.time >= since + MAX_TURNS;
    }

    /** A factor for how easy a target we will be there: worse near the enemy and near walls. A mirror that we have led into a bullet makes up for some. */
    private double exposure(MovementPredictor walk) {
        Body body = walk.body;
        double distance = body.distanceTo(walk.enemy);
        double nearness = presentDistance
                / Math.max(1, walk.pursued() ? (Math.min(walk.closest, distance) + distance) / 2 : distance);
        double sideGap = Math.min(body.x(), arena.width() - body.x());
        double endGap = Math.min(body.y(), arena.height() - body.y());
        double walls = 60 / (sideGap + 42) + 60 / (endGap + 42);
        return (1 + settings.closeness() * (nearness * nearness - 1) / 2)
                * (1 + settings.walls() * walls * walls)
                / (1 + settings.lure() * Integer.bitCount(walk.lured));
    }

    /** The danger left, as a share of a verdict's, if we fire one more bullet. */
    double dangerLeft(RouteDanger plan, Wave ours, double heading) {
        double[] saved = new double[1];
        Span covered = plan.covered;
        if (first != null && covered != null) {
            EnemyWave threat = first;
            Shadows.cast(
                    ours,
                    heading,
                    Integer.MAX_VALUE,
                    threat.wave,
                    (shadow, chance) -> saved[0] += firstWeight
                            * chance
                            * threat.chance(
                                    Math.max(shadow.low(), covered.low()), Math.min(shadow.high(), covered.high())));
        }
        if (later != null) {
            double second = later.savingBy(ours, heading, plan.reach);
            double third =
                    later.next == null ? 0 : later.next.savingBy(ours, heading, later.next.reachFrom(later, plan.goal));
            // The two savings may call for different routes.
            saved[0] += Math.max(second, third) + Math.min(second, third) / 2;
        }
        return Math.max(settings.unease(), plan.danger - saved[0]) / plan.danger;
    }
}
