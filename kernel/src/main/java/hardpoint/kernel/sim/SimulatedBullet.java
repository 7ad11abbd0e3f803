package hardpoint.kernel.sim;

import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.kernel.turn.Event;

/** A bullet in {@link RoundPhysics}, as the segment of its latest step. */
final class SimulatedBullet {
    final SimulatedRobot owner;
    final double power;
    private final double heading;
    Position from;
    Position to;
    boolean spent;

    SimulatedBullet(SimulatedRobot owner) {
        this.owner = owner;
        power = owner.fire;
        heading = owner.gunHeading;
        from = owner.body;
        to = from;
    }

    void move(Arena arena) {
        from = to;
        to = from.project(heading, Physics.bulletSpeed(power));
        spent = arena.clearance(to) + Physics.HALF_WIDTH <= Physics.BULLET_RADIUS;
    }

    boolean hits(SimulatedRobot robot) {
        return !spent && !robot.dead && robot.square().intersectsLine(from.x(), from.y(), to.x(), to.y());
    }

    /** Parallel steps never cross, and nor does a bullet that has not moved yet: both divide by 0. */
    boolean crosses(SimulatedBullet other) {
        double determinant = cross(from, to, other.from, other.to);
        double ours = cross(from, other.from, other.from, other.to) / determinant;
        double theirs = cross(from, other.from, from, to) / determinant;
        return !spent && !other.spent && ours >= 0 && ours <= 1 && theirs >= 0 && theirs <= 1;
    }

    private static double cross(Position start, Position end, Position otherStart, Position otherEnd) {
        return (end.x() - start.x()) * (otherEnd.y() - otherStart.y())
                - (end.y() - start.y()) * (otherEnd.x() - otherStart.x());
    }

    Event.Bullet seenAt(Position place) {
        return new Event.Bullet(place.x(), place.y(), heading, power);
    }
}
