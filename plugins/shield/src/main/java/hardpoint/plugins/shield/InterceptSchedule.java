package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Shot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The enemy bullets in the air, and by when each must be answered for the gun to be cool for the next. */
final class InterceptSchedule {
    /** Beyond the gun's cooling, so that the next answer still has a choice of turns. */
    private static final int SPARE_TURNS = 2;
    /** Our bullet's second step is the first to be clear of our own robot. */
    private static final int STEPS_TO_MEET = 2;

    /** One bullet. */
    static final class Incoming {
        final Shot shot;
        final double bodyTurn;
        /** A shot that we have fired at it. */
        @Nullable
        ShieldShot tried;

        boolean waits;
        boolean letGo;

        Incoming(Shot shot, double bodyTurn) {
            this.shot = shot;
            this.bodyTurn = bodyTurn;
        }
    }

    final List<Incoming> bullets = new ArrayList<>();

    static int lastCall(Wave wave, Position me) {
        return ShieldShot.lastClearTurn(wave, me) - STEPS_TO_MEET;
    }

    /** Those that can still be met and have no shot on its way to them, soonest first. */
    List<Incoming> unanswered(World world) {
        List<Incoming> open = new ArrayList<>();
        for (Incoming bullet : bullets) {
            if (!bullet.letGo
                    && (bullet.tried == null || bullet.tried.turn() < world.time())
                    && lastCall(bullet.shot.wave(), world.me()) > world.time()) {
                open.add(bullet);
            }
        }
        open.sort(Comparator.comparingInt(bullet -> lastCall(bullet.shot.wave(), world.me())));
        return open;
    }

    /** For the first of them. At close range, the bullet that the enemy has yet to fire counts too. */
    static int deadline(World world, List<Incoming> unanswered) {
        int gap = world.arena().turnsToCool(Physics.heat(Physics.MIN_POWER)) + SPARE_TURNS;
        Enemy enemy = unanswered.get(0).shot.enemy();
        double flight =
                (enemy.last().distanceTo(world.me()) - Physics.HALF_DIAGONAL) / Physics.bulletSpeed(enemy.lastPower());
        int deadline = Math.max(world.time(), enemy.coolTime()) + (int) flight - STEPS_TO_MEET;
        for (int index = unanswered.size() - 1; index >= 0; index--) {
            deadline =
                    Math.min(deadline - gap, lastCall(unanswered.get(index).shot.wave(), world.me()));
        }
        return deadline;
    }
}
