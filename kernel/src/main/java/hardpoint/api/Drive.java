package hardpoint.api;

/**
 * A movement command for one turn.
 *
 * @param turn radians to the right
 * @param distance how far ahead to stop; negative is backwards and infinite is flat out
 * @param maxSpeed from 0 to 8
 */
public record Drive(double turn, double distance, double maxSpeed) {
    public static final Drive STILL = new Drive(0, 0);

    public Drive {
        if (!Double.isFinite(turn) || Double.isNaN(distance) || !(maxSpeed >= 0)) {
            throw new IllegalArgumentException(
                    "cannot drive with turn " + turn + ", distance " + distance + " and speed " + maxSpeed);
        }
    }

    public Drive(double turn, double distance) {
        this(turn, distance, Physics.MAX_SPEED);
    }

    /** Travels along an absolute angle, backwards if that takes less turning. */
    public static Drive along(Body body, double angle, double distance) {
        double turn = Angles.relative(angle - body.heading());
        return Math.abs(turn) <= Math.PI / 2
                ? new Drive(turn, distance)
                : new Drive(Angles.relative(turn + Math.PI), -distance);
    }

    /** The same order with the body kept straight, which is all that a robot can do on the turn after it rams. */
    public Drive withoutTurn() {
        return new Drive(0, distance, maxSpeed);
    }
}
