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
 * Rates the routes of one turn. The first wave is met by precise prediction and precise intersection. From there the
 * robot is predicted at full speed in both directions. It may meet the second wave at any place that it passes, since
 * it could brake there.
 */
final class RouteEvaluator {
    /** Turns to look ahead where there is no wave to set the horizon. */
    private static final int IDLE_TURNS = 10;

    private static final int MAX_TURNS = 90;
    /** The position factor on the second wave is assumed to be at least this share of that on the first. */
    private static final double BEST_POSITION_GAIN = 0.7;

    /**
     * A route and its rating.
     *
     * @param danger the part of the cost that comes from bullets
     * @param covered the guess factors that the robot covers on the first wave
     * @param reach the guess factors that it can reach on the second wave
     * @param goal the best guess factor within that reach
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
        arena = start.context.arena();
        this.start = start;
        this.first = first;
        this.firstWeight = firstWeight;
        this.later = later;
        presentDistance = start.body.distanceTo(start.enemy);
    }

    /** The route's rating, or null if it cannot cost less than the bound. */
    @Nullable
    RouteDanger evaluate(Route route, double bound) {
        MovementPredictor predictor = start.copy();
        Span covered = meetFirstWave(predictor, route);
        double danger = settings.unease()
                + (first == null || covered == null ? 0 : firstWeight * first.chance(covered.low(), covered.high()));
        if (start.context.antiMirror() == null
                && (danger + (later == null ? 0 : later.leastCost())) * positionFactor(predictor) * BEST_POSITION_GAIN
                        >= bound) {
            return null;
        }
        double least = Double.POSITIVE_INFINITY;
        double leastDanger = danger;
        double goal = 0;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int way = -1; way <= 1; way += 2) {
            MovementPredictor onward = predictor.copy();
            boolean arrived = false;
            while (!arrived) {
                onward.step(way, route.retreatAngle());
                arrived = hasArrived(onward, predictor.time);
                double guessFactor = later == null ? 0 : later.guessFactorOf(onward.body);
                double total = danger + (later == null ? 0 : later.costAt(guessFactor));
                double cost = total * positionFactor(onward);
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

    private @Nullable Span meetFirstWave(MovementPredictor predictor, Route route) {
        if (first == null) {
            while (predictor.time < start.time + IDLE_TURNS) {
                predictor.step(route.actionAt(predictor.time), route.retreatAngle());
            }
            return null;
        }
        PreciseIntersection intersection = new PreciseIntersection(first.wave());
        do {
            predictor.step(route.actionAt(predictor.time), route.retreatAngle());
            intersection.add(predictor.body.x(), predictor.body.y(), predictor.time);
        } while (!first.wave().hasPassed(predictor.body, predictor.time + 1)
                && predictor.time < start.time + MAX_TURNS);
        return intersection.touched() ? intersection.covered() : null;
    }

    private boolean hasArrived(MovementPredictor predictor, int since) {
        if (later == null) {
            return predictor.time >= since + IDLE_TURNS;
        }
        Wave wave = later.enemyWave.wave();
        return wave.radius(predictor.time + 1) >= wave.origin().distanceTo(predictor.body)
                || predictor.time >= since + MAX_TURNS;
    }

    /**
     * Multiplies the danger of a position. It is higher near the enemy and near walls, and lower for each of our
     * bullets that a mirror mover has been led into.
     */
    private double positionFactor(MovementPredictor predictor) {
        Body body = predictor.body;
        double nearness = presentDistance / Math.max(1, body.distanceTo(predictor.enemy));
        return (1 + settings.closeness() * (nearness * nearness - 1) / 2)
                * (1 + settings.walls() * wallRisk(arena, body))
                / (1 + settings.lure() * Integer.bitCount(predictor.mirrorHits));
    }

    /** About 1 at a wall and 4 in a corner, and small in the open. */
    static double wallRisk(Arena arena, Body body) {
        double sideGap = Math.min(body.x(), arena.width() - body.x());
        double endGap = Math.min(body.y(), arena.height() - body.y());
        double walls = 60 / (sideGap + 42) + 60 / (endGap + 42);
        return walls * walls;
    }

    /** The share of a route's danger that is left if we fire one more bullet and so cast its shadows. */
    double dangerLeft(RouteDanger plan, Wave ours, double heading) {
        double[] saved = new double[1];
        Span covered = plan.covered;
        if (first != null && covered != null) {
            EnemyWave enemyWave = first;
            Shadows.cast(
                    ours,
                    heading,
                    Integer.MAX_VALUE,
                    enemyWave.wave(),
                    (shadow, chance) -> saved[0] += firstWeight
                            * chance
                            * enemyWave.chance(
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
