package hardpoint.api;

/**
 * Every bullet that could leave one point at one time with one power, and what the shooter knew as it aimed. Ours
 * and the enemy's are the same thing. Immutable.
 *
 * <p>A guess factor is an angle from head-on as a share of the widest escape angle: positive where the target was
 * going, negative behind it.
 */
public final class Wave {
    private final Arena arena;
    private final Point origin;
    private final int fireTime;
    private final double power;
    private final Snapshot shooter;
    private final Snapshot target;
    private final Trigger trigger;
    private final double speed;
    private final double distance;
    private final double bearing;
    private final double maxEscapeAngle;
    private final double lateralShare;
    private final int direction;

    public Wave(
            Arena arena,
            Position origin,
            int fireTime,
            double power,
            Snapshot shooter,
            Snapshot target,
            Trigger trigger) {
        this.arena = arena;
        this.origin = new Point(origin.x(), origin.y());
        this.fireTime = fireTime;
        this.power = power;
        this.shooter = shooter;
        this.target = target;
        this.trigger = trigger;
        speed = Physics.bulletSpeed(power);
        distance = this.origin.distanceTo(target);
        bearing = this.origin.bearingTo(target);
        maxEscapeAngle = Physics.maxEscapeAngle(speed);
        lateralShare = Math.sin(target.heading() - bearing);
        direction = lateralShare < 0 ? -target.direction() : target.direction();
    }

    public Arena arena() {
        return arena;
    }

    public Point origin() {
        return origin;
    }

    /** The time at which the shot is ordered: one turn after the aim. */
    public int fireTime() {
        return fireTime;
    }

    public double power() {
        return power;
    }

    /** The shooter as it aimed. */
    public Snapshot shooter() {
        return shooter;
    }

    /** The target as the shooter last saw it. */
    public Snapshot target() {
        return target;
    }

    public Trigger trigger() {
        return trigger;
    }

    public double speed() {
        return speed;
    }

    public double distance() {
        return distance;
    }

    /** The absolute head-on angle. */
    public double bearing() {
        return bearing;
    }

    public double maxEscapeAngle() {
        return maxEscapeAngle;
    }

    /** 1 if the target last moved clockwise around the origin, else -1. */
    public int direction() {
        return direction;
    }

    /** The target's speed across the line of fire. */
    public double lateralSpeed() {
        return Math.abs(target.velocity() * lateralShare);
    }

    /** The target's velocity towards the origin. */
    public double approachVelocity() {
        return -target.velocity() * Math.cos(target.heading() - bearing);
    }

    /** Turns that a bullet needs to reach the place where the target was seen. */
    public double flightTime() {
        return distance / speed;
    }

    /** How far a bullet has flown at this time. A robot at this time meets the step that follows. */
    public double radius(int time) {
        return (time - fireTime) * speed;
    }

    /** Whether no bullet of this wave can hit a robot that is here at this time, or ever after. */
    public boolean hasPassed(Position robot, int time) {
        double east = Math.abs(robot.x() - origin.x()) + Physics.HALF_WIDTH;
        double north = Math.abs(robot.y() - origin.y()) + Physics.HALF_WIDTH;
        double radius = radius(time);
        return radius > 0 && radius * radius > east * east + north * north;
    }

    /** About half the guess factors that a robot at this distance covers. */
    public double halfWidthAt(double range) {
        return 1.15 * Physics.HALF_WIDTH / (Math.max(range, 2 * Physics.HALF_WIDTH) * maxEscapeAngle);
    }

    /** The absolute angle of a guess factor. */
    public double bearingAt(double guessFactor) {
        return bearing + direction * guessFactor * maxEscapeAngle;
    }

    /** The guess factor of an absolute angle. */
    public double guessFactorOf(double angle) {
        return direction * Angles.relative(angle - bearing) / maxEscapeAngle;
    }

    /** About how many turns are left, at this time, until it reaches a robot that stays at a place. */
    public double turnsToReach(Position place, int time) {
        return (origin.distanceTo(place) - radius(time)) / speed;
    }
}
