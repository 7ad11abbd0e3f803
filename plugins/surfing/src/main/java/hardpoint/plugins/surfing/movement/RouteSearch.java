package hardpoint.plugins.surfing.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/**
 * Searches for a better route than last turn's. It tries the full range of routes when another wave has become the
 * first, and a few variations on every other turn.
 */
final class RouteSearch {
    private static final int LEAST_CANDIDATES = 3;
    private static final int SWITCH_TIMES = 6;
    private static final int RANDOM_ROUTES = 3;
    private static final double[] RETREAT_ANGLES = {0, 0, -0.3, 0.3};

    private final RandomGenerator random;
    private final SurferEvents events;

    private Route route = Route.steady(1);

    RouteSearch(RandomGenerator random, SurferEvents events) {
        this.events = events;
        this.random = random;
    }

    /** @param hasTime whether this turn still has time for another candidate */
    RouteEvaluator.RouteDanger improve(
            RouteEvaluator evaluator, int now, int horizon, boolean fullSearch, BooleanSupplier hasTime) {
        RouteEvaluator.RouteDanger best = Objects.requireNonNull(evaluator.evaluate(route, Double.POSITIVE_INFINITY));
        List<Route> candidates = candidates(now, horizon, fullSearch);
        for (int index = 0; index < candidates.size(); index++) {
            if (index >= LEAST_CANDIDATES && !hasTime.getAsBoolean()) {
                events.searchCutShort();
                break;
            }
            RouteEvaluator.RouteDanger evaluated = evaluator.evaluate(candidates.get(index), best.cost());
            best = evaluated == null ? best : evaluated;
        }
        route = best.route();
        return best;
    }

    private List<Route> candidates(int now, int horizon, boolean fullSearch) {
        List<Route> candidates = new ArrayList<>();
        if (fullSearch) {
            for (int action = -1; action <= 1; action++) {
                candidates.add(Route.steady(action));
            }
            int stride = Math.max(1, horizon / SWITCH_TIMES);
            for (int turns = 1 + random.nextInt(stride); turns < horizon; turns += stride) {
                for (int first = -1; first <= 1; first++) {
                    candidates.add(new Route(first, now + turns, other(first, 1), 0));
                    candidates.add(new Route(first, now + turns, other(first, 2), 0));
                }
            }
            return candidates;
        }
        int action = route.actionAt(now);
        boolean switchAhead = route.switchTime() > now;
        candidates.add(
                switchAhead
                        ? new Route(
                                action,
                                route.switchTime() + (random.nextBoolean() ? 1 : -1),
                                route.second(),
                                route.retreatAngle())
                        : new Route(other(action, 1 + random.nextInt(2)), now + 1, action, route.retreatAngle()));
        candidates.add(new Route(
                route.first(),
                route.switchTime(),
                route.second(),
                route.retreatAngle() == 0 ? RETREAT_ANGLES[2 + random.nextInt(2)] : 0));
        for (int attempt = 0; attempt < RANDOM_ROUTES; attempt++) {
            int first = random.nextInt(3) - 1;
            candidates.add(new Route(
                    first,
                    now + 1 + random.nextInt(horizon + 1),
                    other(first, 1 + random.nextInt(2)),
                    RETREAT_ANGLES[random.nextInt(RETREAT_ANGLES.length)]));
        }
        return candidates;
    }

    private static int other(int action, int step) {
        return (action + 1 + step) % 3 - 1;
    }
}
