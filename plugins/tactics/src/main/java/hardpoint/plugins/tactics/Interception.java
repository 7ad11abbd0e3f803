package hardpoint.plugins.tactics;

import java.util.Optional;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Wave;

/**
 * A shot that meets an enemy bullet.
 *
 * @param slack how many radians the bullet can be off its predicted heading and still be met
 */
record Interception(double heading, double power, double slack) {
    /** Each power has its own speed, and so meets the bullet at a different point of its step. */
    private static final double[] POWERS = {0.1, 0.15, 0.2, 0.27, 0.35, 0.45};

    /** The surest shot from a place at a time, of no more than a power; empty if the bullet hits us first. */
    static Optional<Interception> find(Wave wave, double bulletHeading, Position from, int fireTime, double maxPower) {
        double east = from.x() - wave.origin().x();
        double north = from.y() - wave.origin().y();
        double along = east * Math.sin(bulletHeading) + north * Math.cos(bulletHeading);
        double across = Math.abs(east * Math.cos(bulletHeading) - north * Math.sin(bulletHeading));
        Interception best = null;
        for (double power : POWERS) {
            double speed = Physics.bulletSpeed(power);
            for (int turn = fireTime + 1; wave.radius(turn) < along - Physics.HALF_DIAGONAL; turn++) {
                // The stretch of the bullet's line that both it and ours can be on in this turn.
                double near = Math.max(wave.radius(turn - 1), along - leg((turn - fireTime) * speed, across));
                double far = Math.min(wave.radius(turn), along - leg((turn - fireTime - 1) * speed, across));
                double middle = (near + far) / 2;
                // A thrifty shot is worth a little slack.
                double slack = (far - near) / 2 * across / ((along - middle) * middle) * (far - near > 3 ? 1 : 0.1);
                if (far > near && (power <= maxPower || power == POWERS[0]) && (best == null || slack > 1.5 * best.slack)) {
                    best = new Interception(from.bearingTo(wave.origin().project(bulletHeading, middle)), power, slack);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static double leg(double hypotenuse, double otherLeg) {
        return Math.sqrt(Math.max(0, hypotenuse * hypotenuse - otherLeg * otherLeg));
    }
}
