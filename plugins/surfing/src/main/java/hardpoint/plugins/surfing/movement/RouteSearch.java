package hardpoint.plugins.surfing.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;

/** Improves on last turn's route: widely when the danger has changed, and by a few tries when it has not. */
final class RouteSearch {
    private static final int SWITCH_TIMES = 6;
    private static final int TRIES = 4;
    private static final double[] LEANS = {0, 0, -0.3, 0.3};

    private final RandomGenerator random;
    private final long budgetNanos;
    private Route route = Route.steady(1);

    RouteSearch(RandomGenerator random, long budgetNanos) {
        this.random = random;
        this.budgetNanos = budgetNanos;
    }

    /** @param began when this turn's work began, by {@code System.nanoTime} */
    RouteEvaluator.RouteDanger improve(RouteEvaluator appraisal, int now, int horizon, boolean widely, long began) {
        RouteEvaluator.RouteDanger best = Objects.requireNonNull(appraisal.judge(route, Double.POSITIVE_INFINITY));
        List<Route> candidates = candidates(now, horizon, widely);
        for (int index = 0;
                index < candidates.size() && (index < 3 || System.nanoTime() - began < budgetNanos);
                index++) {
            RouteEvaluator.RouteDanger verdict = appraisal.judge(candidates.get(index), best.cost());
            best = verdict == null ? best : verdict;
        }
        route = best.route();
        return best;
    }

    private List<Route> candidates(int now, int horizon, boolean widely) {
        List<Route> candidates = new ArrayList<>();
        if (widely) {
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
                                route.lean())
                        : new Route(other(action, 1 + random.nextInt(2)), now + 1, action, route.lean()));
        candidates.add(new Route(
                route.first(),
                route.switchTime(),
                route.second(),
                route.lean() == 0 ? LEANS[2 + random.nextInt(2)] : 0));
        for (int attempt = 0; attempt < TRIES; attempt++) {
            int first = random.nextInt(3) - 1;
            candidates.add(new Route(
                    first,
                    now + 1 + random.nextInt(horizon + 1),
                    other(first, 1 + random.nextInt(2)),
                    LEANS[random.nextInt(LEANS.length)]));
        }
        return candidates;
    }

    private static int other(int action, int step) {
        return (action + 1 + step) % 3 - 1;
    }
}
