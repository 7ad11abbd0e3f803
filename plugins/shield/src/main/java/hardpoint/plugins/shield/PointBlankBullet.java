package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.Optional;

/**
 * A bullet that the enemy is about to fire from so near that waiting for its energy drop would be too late. It is a gun
 * heat wave: the enemy is assumed to fire as soon as it can.
 *
 * @param bodyTurn the radians that the enemy's body turns between aiming and firing
 */
record PointBlankBullet(Wave wave, double bodyTurn) {
    /** Once its origin is known, an early shot risks nothing, so it need not be the last chance. */
    private static final int SPARE_TURNS = 2;

    /** Empty unless our shot at it should be fired next turn. */
    static Optional<PointBlankBullet> of(World world, Enemy enemy, double power) {
        Snapshot now = enemy.last();
        int fireTime = Math.max(world.time(), enemy.coolTime());
        if (fireTime > world.time() + 1 || now.time() < world.time() || now.energy() == 0) {
            return Optional.empty();
        }
        int sinceAim = world.time() + 1 - fireTime;
        Position origin = sinceAim == 1 ? now : nextPosition(now);
        Wave wave = new Wave(
                world.arena(),
                world.arena().confine(origin),
                fireTime,
                Math.min(now.energy(), power),
                now.ago(sinceAim),
                world.me().ago(sinceAim),
                enemy.trigger(fireTime));
        return InterceptSchedule.lastFireTime(wave, world.me()) <= world.time() + 1 + SPARE_TURNS * sinceAim
                ? Optional.of(new PointBlankBullet(wave, now.turnRate()))
                : Optional.empty();
    }

    boolean isLastChance(World world) {
        return InterceptSchedule.lastFireTime(wave, world.me()) <= world.time() + 1;
    }

    private static Position nextPosition(Snapshot now) {
        double velocity =
                Physics.clamp(2 * now.velocity() - now.ago(1).velocity(), -Physics.MAX_SPEED, Physics.MAX_SPEED);
        return now.project(now.heading() + now.turnRate(), velocity);
    }
}
