package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Drive;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;

/**
 * The shield's movement. Bullets that run along one line never collide, so the robot must be off the enemy bullet's line
 * when it fires. It creeps clockwise around the enemy at a steady speed. A gun that aims head-on is then behind it, and
 * one that leads is ahead of it. A pattern matcher has no steps to replay, and a gun that floors velocities reads 0.
 */
final class Creep {
    /** Pixels a turn. */
    static final double SPEED = 0.004;

    private Creep() {}

    /** Turns first, since it would otherwise start off anticlockwise. */
    static Drive drive(Snapshot me, Position enemy, double extraPixels) {
        double turn = Angles.relative(enemy.bearingTo(me) + Math.PI / 2 - me.heading());
        return new Drive(turn, me.velocity() == 0 && Math.abs(turn) > Math.PI / 2 ? 0 : SPEED + extraPixels);
    }

    /** The radians by which linear targeting leads a creeping robot. */
    static double lead(Wave wave) {
        return SPEED / wave.speed();
    }
}
