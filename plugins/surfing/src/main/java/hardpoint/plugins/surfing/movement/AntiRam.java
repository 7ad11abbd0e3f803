package hardpoint.plugins.surfing.movement;

import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.World;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** Flees a rammer. Each turn it tries random routes and variations of the best so far. */
final class AntiRam {
    private static final int STEADY_ROUTES = 2;
    private static final int RANDOM_ROUTES = 5;
    private static final int CANDIDATES = 20;

    private final RandomGenerator random;
    private EscapeRoute route = EscapeRoute.steady(1);

    AntiRam(RandomGenerator random) {
        this.random = random;
    }

    void startRound() {
        route = EscapeRoute.steady(1);
    }

    /** @param hasTime whether this turn still has time for another candidate */
    Drive drive(World world, Enemy enemy, ChaseSimulation chase, BooleanSupplier hasTime) {
        double least = chase.cost(route, Double.POSITIVE_INFINITY);
        for (int index = 0; index < CANDIDATES && (index < STEADY_ROUTES || hasTime.getAsBoolean()); index++) {
            EscapeRoute candidate = index < STEADY_ROUTES
                    ? EscapeRoute.steady(2 * index - 1)
                    : index < STEADY_ROUTES + RANDOM_ROUTES
                            ? EscapeRoute.random(world.time(), random)
                            : route.varied(world.time(), random);
            double cost = chase.cost(candidate, least);
            if (cost < least) {
                least = cost;
                route = candidate;
            }
        }
        return route.drive(world.arena(), world.me().body(), enemy.last(), world.time());
    }
}
