package hardpoint.api;

/** The battlefield and its rules. A part may ask for it in its constructor. */
public record Arena(double width, double height, double coolingRate, int rounds) {
    /** RoboRumble's duel. */
    public static final Arena STANDARD = new Arena(800, 600, 0.1, 35);

    /** How far a robot centred here is from touching the nearest wall; negative where it cannot be. */
    public double clearance(double x, double y) {
        return Math.min(Math.min(x, width - x), Math.min(y, height - y)) - Physics.HALF_WIDTH;
    }

    public double clearance(Position position) {
        return clearance(position.x(), position.y());
    }

    /** The nearest place where a robot's centre can be. */
    public Point confine(Position position) {
        return new Point(
                Physics.clamp(position.x(), Physics.HALF_WIDTH, width - Physics.HALF_WIDTH),
                Physics.clamp(position.y(), Physics.HALF_WIDTH, height - Physics.HALF_WIDTH));
    }

    /** How far a robot can drive along an angle before it touches a wall. */
    public double room(Position from, double angle) {
        return Math.max(0, Math.min(room(from.x(), Math.sin(angle), width), room(from.y(), Math.cos(angle), height)));
    }

    private static double room(double coordinate, double step, double size) {
        if (Math.abs(step) < 1e-12) {
            return Double.POSITIVE_INFINITY;
        }
        return ((step > 0 ? size - Physics.HALF_WIDTH : Physics.HALF_WIDTH) - coordinate) / step;
    }

    /** Turns until a gun this hot can fire. It subtracts as the engine does, since rounding can add a turn. */
    public int turnsToCool(double heat) {
        int turns = 0;
        for (double left = heat; left > 0; left -= coolingRate) {
            turns++;
        }
        return turns;
    }

    public Point centre() {
        return new Point(width / 2, height / 2);
    }

    /** The place opposite through the centre of the field, where a mirror movement goes. */
    public Point mirror(Position place) {
        return new Point(width - place.x(), height - place.y());
    }

    /** Whether a side of the field is longer than the radar's range, as no side in RoboRumble is. */
    public boolean isWiderThanRadar() {
        return Math.max(width, height) > Physics.RADAR_RANGE;
    }
}
