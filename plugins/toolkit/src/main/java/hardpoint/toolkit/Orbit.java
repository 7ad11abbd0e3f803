package hardpoint.toolkit;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Position;

/** Orbiting a point, with wall smoothing. */
public final class Orbit {
    /** A robot at full speed turns on a circle of 115 pixels. */
    private static final double WALL_STICK = 130;

    private static final double BRAKING_ROOM = 21;

    private Orbit() {}

    /**
     * The direction of travel.
     *
     * @param direction 1 for clockwise, -1 for anticlockwise
     * @param retreatAngle radians outward from the tangent; negative closes in
     */
    public static double angle(Arena arena, Position from, Position centre, int direction, double retreatAngle) {
        return Walls.smooth(
                arena, from, centre.bearingTo(from) + direction * (Math.PI / 2 - retreatAngle), direction, WALL_STICK);
    }

    /** Drives that way, no faster than lets it stop short of a wall that it has not yet turned away from. */
    public static Drive drive(Arena arena, Body body, double angle, double distance) {
        Drive drive = Drive.along(body, angle, distance);
        if (arena.clearance(body) > BRAKING_ROOM) {
            return drive;
        }
        double turn = Physics.clamp(drive.turn(), -Physics.maxTurn(body.velocity()), Physics.maxTurn(body.velocity()));
        double room = arena.room(body, body.heading() + turn + (drive.distance() < 0 ? Math.PI : 0));
        return new Drive(drive.turn(), Math.copySign(Math.min(distance, Math.max(0, room - 1)), drive.distance()));
    }
}
