package hardpoint.plugins.shield;

import hardpoint.api.Wave;

/**
 * How the shield stands. Bullets that run along one line never collide, so the robot must be off the enemy bullet's
 * line when it fires. Some guns stay predictable under one way of getting there, and some under the other.
 */
enum Stance {
    /**
     * Clockwise around the enemy at a steady speed. A gun that aims head-on is then behind it, and one that leads is
     * ahead of it. A pattern matcher has no steps to replay, and a gun that floors velocities reads 0.
     */
    CREEPING(0.004),
    /** Steps aside for each shot, and is back on its spot whenever the enemy aims. */
    STILL(0);

    /** Pixels a turn. */
    final double speed;

    Stance(double speed) {
        this.speed = speed;
    }

    /** The radians by which linear targeting leads the robot. */
    double lead(Wave wave) {
        return speed / wave.speed();
    }
}
