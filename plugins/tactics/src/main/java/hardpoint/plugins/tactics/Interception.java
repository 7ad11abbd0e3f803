package hardpoint.plugins.tactics;

import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Wave;
import hardpoint.toolkit.Triangles;
import java.util.Optional;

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
        double bestSlack = 0;
        double bestPower = 0;
        double bestRadius = 0;
        for (int index = 0; index == 0 || (index < POWERS.length && POWERS[index] <= maxPower); index++) {
            double speed = Physics.bulletSpeed(POWERS[index]);
            int meeting = fireTime + (int) Math.ceil((along - wave.radius(fireTime)) / (speed + wave.speed()));
            for (int turn = Math.max(meeting, fireTime + 1); turn <= meeting + 1; turn++) {
                // The stretch of the bullet's line that both it and ours can be on in this turn.
                double near = Math.max(wave.radius(turn - 1), along - Triangles.leg((turn - fireTime) * speed, across));
                double far = Math.min(wave.radius(turn), along - Triangles.leg((turn - fireTime - 1) * speed, across));
                double slack = (far - near) / 2 * across / ((along - near) * far);
                // A thrifty shot is worth a little slack.
                if (far > near && slack > 1.3 * bestSlack && wave.radius(turn) < along - Physics.HALF_DIAGONAL) {
                    bestSlack = slack;
                    bestPower = POWERS[index];
                    bestRadius = (near + far) / 2;
                }
            }
        }
        return bestSlack == 0
                ? Optional.empty()
                : Optional.of(new Interception(
                        from.bearingTo(wave.origin().project(bulletHeading, bestRadius)), bestPower, bestSlack));
    }
}
