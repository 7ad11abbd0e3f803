package hardpoint.plugins.shield;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import java.util.EnumSet;
import java.util.Optional;

/**
 * A step aside, and the shot at its end.
 *
 * @param value the chance that the shot stops the bullet, less the costs of the step and of waiting
 */
record ShieldPlan(Sidestep step, ShieldShot shot, double value) {
    /** The cost, as a chance of interception, of being on the move when the enemy aims its next shot. */
    private static final double SEEN_MOVING_COST = 0.3;

    /** For each turn. A shield that falls behind has no time for second shots. */
    private static final double DELAY_COST = 0.005;

    /** The turn on which the step is ordered. */
    int stepTime() {
        return fireTime() - step.turnsOut;
    }

    int fireTime() {
        return shot.shot().fireTime();
    }

    /** The best plan that fires between two times. */
    static Optional<ShieldPlan> best(
            World world, Enemy enemy, TargetBullet target, int earliest, int latest, Stance stance, Sidestep longest) {
        Snapshot me = world.me();
        double[] aims = target.aims();
        double certain =
                target.estimates().stream().mapToDouble(AimEstimate::chance).sum();
        ShieldPlan best = null;
        for (Sidestep step : EnumSet.range(Sidestep.NONE, longest)) {
            for (int fireTime = Math.max(earliest, world.time() + step.turnsOut); fireTime <= latest; fireTime++) {
                Point from = me.project(me.heading(), stance.speed * (fireTime - world.time()) + step.length);
                double cost = step.cost(stance)
                        + DELAY_COST * (fireTime - earliest)
                        + (isSeen(step, world.arena(), enemy, fireTime) ? SEEN_MOVING_COST : 0);
                if (best == null || certain - cost > best.value) {
                    ShieldShot shot =
                            ShieldShot.best(target, aims, from, fireTime).orElse(null);
                    if (shot != null && (best == null || shot.value() - cost > best.value)) {
                        best = new ShieldPlan(step, shot, shot.value() - cost);
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static boolean isSeen(Sidestep step, Arena arena, Enemy enemy, int fireTime) {
        int period = arena.turnsToCool(Physics.heat(enemy.lastPower()));
        int firstAway = fireTime - step.turnsOut + 1;
        int untilAim = Math.floorMod(enemy.coolTime() - 1 - firstAway, period);
        return step.length > 0 && firstAway + untilAim < fireTime + step.turnsBack;
    }
}
