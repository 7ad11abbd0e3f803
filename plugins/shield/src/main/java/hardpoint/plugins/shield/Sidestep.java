package hardpoint.plugins.shield;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Optional;

/**
 * Bullets that run along one line never collide, so the shield fires from a step to the side and then steps back. A
 * longer step and a later shot forgive more error, but a gun that notices the step stops being predictable.
 */
enum Sidestep {
    NONE(0, 1, 0, 0),
    TINY(0.1, 1, 2, 0.001),
    /** Rounds to 0 for a gun that rounds velocities. */
    SHORT(0.45, 1, 2, 0.004),
    PIXEL(0.95, 1, 2, 0.02),
    MEDIUM(3, 2, 4, 0.03),
    LONG(6, 3, 7, 0.045),
    LONGEST(10, 4, 9, 0.07);

    /** The cost, as a chance of interception, of being off our spot when the enemy aims its next shot. */
    private static final double SEEN_MOVING_COST = 0.3;

    /** A step, and the shot at its end. */
    record ShieldPlan(Sidestep step, ShieldShot shot, double value) {
        int fireTime() {
            return shot.shot().fireTime();
        }
    }

    final double length;
    final int turnsOut;
    private final int turnsBack;
    private final double cost;

    Sidestep(double length, int turnsOut, int turnsBack, double cost) {
        this.length = length;
        this.turnsOut = turnsOut;
        this.turnsBack = turnsBack;
        this.cost = cost;
    }

    /** The longest step that is no longer than this. */
    static Sidestep upTo(double length) {
        return Arrays.stream(values())
                .filter(step -> step.length <= length)
                .max(Comparator.naturalOrder())
                .orElse(NONE);
    }

    /** The shield always steps clockwise, so that enemy guns always see the same lateral direction. */
    static int way(Snapshot me, Position enemy) {
        return Math.sin(me.heading() - enemy.bearingTo(me)) < 0 ? -1 : 1;
    }

    /** The best plan that fires between two times. Of equal plans, the shortest step and the earliest shot win. */
    static Optional<ShieldPlan> plan(
            World world, Enemy enemy, TargetBullet target, int earliest, int latest, Sidestep longest) {
        Wave wave = target.wave();
        Snapshot me = world.me();
        double[] aims = target.aims();
        double certain =
                target.estimates().stream().mapToDouble(AimEstimate::chance).sum();
        ShieldPlan best = null;
        for (Sidestep step : EnumSet.range(NONE, longest)) {
            Point from = me.project(me.heading(), way(me, wave.origin()) * step.length);
            for (int fireTime = Math.max(earliest, world.time() + step.turnsOut); fireTime <= latest; fireTime++) {
                double cost = step.cost + (step.isSeen(world.arena(), enemy, fireTime) ? SEEN_MOVING_COST : 0);
                if (best == null || certain - cost > best.value + 1e-4) {
                    ShieldShot shot =
                            ShieldShot.best(target, aims, from, fireTime).orElse(null);
                    if (shot != null && (best == null || shot.value() - cost > best.value + 1e-4)) {
                        best = new ShieldPlan(step, shot, shot.value() - cost);
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Whether we would be off our spot on a turn when the enemy aims. */
    private boolean isSeen(Arena arena, Enemy enemy, int fireTime) {
        int period = arena.turnsToCool(Physics.heat(enemy.lastPower()));
        int firstAway = fireTime - turnsOut + 1;
        int aimTime = enemy.coolTime() - 1;
        int nextAim = firstAway <= aimTime ? aimTime : firstAway + Math.floorMod(aimTime - firstAway, period);
        return length > 0 && nextAim < fireTime + turnsBack;
    }
}
