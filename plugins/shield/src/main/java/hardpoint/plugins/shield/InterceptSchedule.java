package hardpoint.plugins.shield;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The enemy bullets in the air, and by when we must fire at each so that the gun is cool for the next. */
final class InterceptSchedule {
    /** Turns beyond the gun's cooling, so that the next shot still has a choice of fire times. */
    private static final int SPARE_TURNS = 2;
    /** Our bullet's second step is the first to be clear of our own robot. */
    private static final int STEPS_TO_MEET = 2;

    final List<IncomingBullet> bullets = new ArrayList<>();

    static int lastFireTime(Wave wave, Position me) {
        return ShieldShot.lastClearTurn(wave, me) - STEPS_TO_MEET;
    }

    /** The least turns between two of our shots. */
    static int coolingTurns(Arena arena) {
        return arena.turnsToCool(Physics.heat(Physics.MIN_POWER));
    }

    /** The bullets that can still be intercepted and have no shot on its way to them, most urgent first. */
    List<IncomingBullet> unhandled(World world) {
        List<IncomingBullet> open = new ArrayList<>();
        for (IncomingBullet bullet : bullets) {
            if (!bullet.ignored
                    && (bullet.firstShot == null || bullet.missKnown)
                    && lastFireTime(bullet.shot.wave(), world.me()) > world.time()) {
                open.add(bullet);
            }
        }
        open.sort(Comparator.comparingInt(bullet -> lastFireTime(bullet.shot.wave(), world.me())));
        return open;
    }

    /**
     * The latest fire time for the first bullet that leaves time for the others. At close range, the bullet that the
     * enemy has yet to fire counts too.
     */
    static int deadline(World world, List<IncomingBullet> unhandled) {
        int gap = coolingTurns(world.arena()) + SPARE_TURNS;
        Enemy enemy = unhandled.get(0).shot.enemy();
        int nextShot = Math.max(world.time(), enemy.coolTime());
        double distance = Math.min(
                enemy.last().distanceTo(world.me()),
                enemy.last().body().coast(nextShot - world.time()).distanceTo(world.me()));
        double flight = (distance - Physics.HALF_DIAGONAL) / Physics.bulletSpeed(enemy.lastPower());
        int deadline = nextShot + (int) flight - STEPS_TO_MEET;
        for (int index = unhandled.size() - 1; index >= 0; index--) {
            deadline = Math.min(
                    deadline - gap, lastFireTime(unhandled.get(index).shot.wave(), world.me()));
        }
        return deadline;
    }
}
