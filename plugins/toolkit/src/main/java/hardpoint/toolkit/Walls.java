package hardpoint.toolkit;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Wave;

/** Wall distance and wall smoothing. */
public final class Walls {
    private static final double QUARTER_TURN = Math.PI / 2;

    private static final int WALLS = 4;

    private Walls() {}

    /**
     * How many radians a robot can orbit a centre, at its present distance, before it meets a wall.
     *
     * @param direction 1 for clockwise, -1 for anticlockwise
     */
    public static double orbitRoom(Arena arena, Position centre, double bearing, double distance, int direction) {
        double room = Math.PI;
        for (int wall = 0; wall < WALLS; wall++) {
            double gap = gap(arena, centre, wall);
            if (gap < distance) {
                double halfArc = Angles.of(Math.sqrt(distance * distance - gap * gap), gap);
                double toNormal = Angles.absolute(direction * (wall * QUARTER_TURN - bearing));
                room = Math.min(room, Math.max(0, toNormal - halfArc));
            }
        }
        return room;
    }

    /** The same for a wave's target: ahead of it if {@code way} is 1, behind it if -1. */
    public static double orbitRoom(Wave wave, int way) {
        return orbitRoom(wave.arena(), wave.origin(), wave.bearing(), wave.distance(), way * wave.direction());
    }

    /**
     * Wall smoothing: turns a direction of travel the least that keeps a point {@code wallStick} pixels ahead inside
     * the walls.
     *
     * @param direction 1 to turn right, -1 to turn left
     */
    public static double smooth(Arena arena, Position from, double angle, int direction, double wallStick) {
        if (arena.clearance(from) > wallStick + 1) {
            return angle;
        }
        double smoothed = angle;
        // Turning away from one wall can run into the next, so it goes round the walls until all four are clear.
        for (int tried = 0, clear = 0; clear < WALLS && tried < 2 * WALLS; tried++) {
            int wall = tried % WALLS;
            double gap = gap(arena, from, wall) - 1;
            double turned = gap < wallStick
                    ? awayFrom(wall * QUARTER_TURN, Math.max(0, gap) / wallStick, smoothed, direction)
                    : smoothed;
            clear = turned == smoothed ? clear + 1 : 1;
            smoothed = turned;
        }
        return smoothed;
    }

    /** @param gap as a share of the wall stick */
    private static double awayFrom(double normal, double gap, double angle, int direction) {
        double offset = Angles.relative(angle - normal);
        // This bound on the arc cosine spares most of its calls.
        if (offset * offset >= QUARTER_TURN * QUARTER_TURN * (1 - gap)) {
            return angle;
        }
        double halfArc = Angles.of(Math.sqrt(1 - gap * gap), gap);
        return Math.abs(offset) < halfArc ? normal + direction * halfArc : angle;
    }

    /** How far a robot's centre can go towards the north, east, south or west wall, numbered from 0. */
    private static double gap(Arena arena, Position from, int wall) {
        double toWall = switch (wall) {
            case 0 -> arena.height() - from.y();
            case 1 -> arena.width() - from.x();
            case 2 -> from.y();
            default -> from.x();
        };
        return toWall - Physics.HALF_WIDTH;
    }
}
