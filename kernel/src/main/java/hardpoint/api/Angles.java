package hardpoint.api;

/** Angles are radians, clockwise from north, as in the engine. */
public final class Angles {
    private static final double FULL_TURN = 2 * Math.PI;
    private static final int STEPS = 16;
    private static final double[] STEP_ANGLES = new double[STEPS + 1];

    static {
        for (int step = 0; step <= STEPS; step++) {
            STEP_ANGLES[step] = StrictMath.atan(step / (double) STEPS);
        }
    }

    private Angles() {}

    /** The same direction, within half a turn of zero. */
    public static double relative(double angle) {
        return angle - FULL_TURN * Math.rint(angle / FULL_TURN);
    }

    /** The same direction, from zero up to a full turn. */
    public static double absolute(double angle) {
        return angle - FULL_TURN * Math.floor(angle / FULL_TURN);
    }

    /** The direction of a step: {@code Math.atan2(east, north)} to 1e-15, without its native call. */
    public static double of(double east, double north) {
        double across = Math.abs(east);
        double along = Math.abs(north);
        double angle = across > along ? Math.PI / 2 - atan(along / across) : along == 0 ? 0 : atan(across / along);
        return Math.copySign(north < 0 ? Math.PI - angle : angle, east);
    }

    /** From 0 to 1: the nearest tabled angle, plus a short series for what remains. */
    private static double atan(double slope) {
        int step = (int) (slope * STEPS + 0.5);
        double tabled = step / (double) STEPS;
        double rest = (slope - tabled) / (1 + slope * tabled);
        double square = rest * rest;
        double series = 1 - square * (1 / 3.0 - square * (1 / 5.0 - square * (1 / 7.0 - square * (1 / 9.0))));
        return STEP_ANGLES[step] + rest * series;
    }
}
