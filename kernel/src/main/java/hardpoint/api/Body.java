package hardpoint.api;

/** A robot's position, heading and velocity, real or predicted. Velocity is negative when it reverses. */
public record Body(double x, double y, double heading, double velocity) implements Position {
    private static final double QUARTER_TURN = Math.PI / 2;
    private static final double SNAP = 1e-5;

    /** Where one turn of this order leads, exactly, unless another robot is in the way. */
    public Body next(Drive drive, Arena arena) {
        double newHeading = turned(drive.turn());
        double newVelocity = Physics.nextVelocity(velocity, drive.distance(), drive.maxSpeed());
        double newX = x + newVelocity * Math.sin(newHeading);
        double newY = y + newVelocity * Math.cos(newHeading);
        if (arena.clearance(newX, newY) >= 0) {
            return new Body(newX, newY, newHeading, newVelocity);
        }
        double travel = newVelocity < 0 ? newHeading + Math.PI : newHeading;
        Point contact = arena.confine(project(travel, Math.min(Math.abs(newVelocity), arena.room(this, travel))));
        return new Body(contact.x(), contact.y(), newHeading, 0);
    }

    /** Where it is after some turns of keeping its heading and velocity, walls aside. */
    public Body coast(double turns) {
        Point place = project(heading, velocity * turns);
        return new Body(place.x(), place.y(), heading, velocity);
    }

    private double turned(double turn) {
        if (turn == 0) {
            return heading;
        }
        double limit = Physics.maxTurn(velocity);
        if (Math.abs(turn) >= limit) {
            return Angles.absolute(heading + Math.copySign(limit, turn));
        }
        // The engine snaps a finished turn to the nearest compass point.
        double wanted = heading + turn;
        double compassPoint = QUARTER_TURN * Math.rint(wanted / QUARTER_TURN);
        return Angles.absolute(Math.abs(wanted - compassPoint) < SNAP ? compassPoint : wanted);
    }
}
