package hardpoint.api;

/**
 * Follows one wave over one robot, turn by turn, and gathers the exact interval of angles that would have hit: those
 * where a bullet's step touches the robot's square and ends clear of the walls.
 */
public final class PreciseIntersection {
    private static final double NONE = Double.POSITIVE_INFINITY;

    private final Wave wave;
    private final double headOnEast;
    private final double headOnNorth;
    // Angles are compared as ranks, which rise with the angle from head-on and need no trigonometry.
    private double low = NONE;
    private double high = -NONE;
    private double stepLow;
    private double stepHigh;
    private int earliestTouch;

    public PreciseIntersection(Wave wave) {
        this.wave = wave;
        boolean apart = wave.distance() > 0;
        headOnEast = apart ? (wave.target().x() - wave.origin().x()) / wave.distance() : 0;
        headOnNorth = apart ? (wave.target().y() - wave.origin().y()) / wave.distance() : 1;
    }

    /** Takes the robot on one turn. Call it for each turn until it answers true: the wave has then passed. */
    public boolean advance(Snapshot robot) {
        int time = robot.time();
        if (time < earliestTouch) {
            return false;
        }
        double gap = wave.origin().distanceTo(robot) - Physics.HALF_DIAGONAL - wave.radius(time + 1);
        if (gap > 0) {
            earliestTouch = time + 1 + (int) (gap / (wave.speed() + Physics.MAX_SPEED));
            return false;
        }
        if (wave.hasPassed(robot, time)) {
            return true;
        }
        add(robot.x(), robot.y(), time);
        return false;
    }

    /** Takes the robot's centre at one time. Call it for each turn until {@link Wave#hasPassed}. */
    public void add(double x, double y, int time) {
        double inner = wave.radius(time);
        double outer = inner + wave.speed();
        double east = x - wave.origin().x();
        double north = y - wave.origin().y();
        double nearEast = Math.max(0, Math.abs(east) - Physics.HALF_WIDTH);
        double nearNorth = Math.max(0, Math.abs(north) - Physics.HALF_WIDTH);
        double nearest = nearEast * nearEast + nearNorth * nearNorth;
        if (inner < 0 || nearest > outer * outer) {
            return;
        }
        // A robot that covers the origin is hit at every angle.
        boolean engulfed = nearest == 0 && inner == 0;
        stepLow = engulfed ? -2 : NONE;
        stepHigh = -stepLow;
        for (int side = -1; side <= 1; side += 2) {
            addEdge(east + side * Physics.HALF_WIDTH, north, inner, outer, true);
            addEdge(north + side * Physics.HALF_WIDTH, east, inner, outer, false);
        }
        if (wave.arena().clearance(x, y) < wave.speed() + Physics.BULLET_RADIUS) {
            dropBulletsLostToWalls(outer);
        }
        if (stepLow <= stepHigh) {
            low = Math.min(low, stepLow);
            high = Math.max(high, stepHigh);
        }
    }

    /** Whether any bullet would have hit so far. */
    public boolean touched() {
        return low <= high;
    }

    /** The guess factors that would have hit so far; only once {@link #touched}. */
    public Span covered() {
        double scale = wave.direction() / wave.maxEscapeAngle();
        return Span.between(scale * Angles.of(across(low), along(low)), scale * Angles.of(across(high), along(high)));
    }

    /** The widest angles lie at the ends of the parts of the square's edges that are inside the ring. */
    private void addEdge(double offset, double middle, double inner, double outer, boolean upright) {
        double outerSquare = outer * outer - offset * offset;
        if (outerSquare < 0) {
            return;
        }
        double far = Math.sqrt(outerSquare);
        double near = Math.sqrt(Math.max(0, inner * inner - offset * offset));
        double start = middle - Physics.HALF_WIDTH;
        double end = middle + Physics.HALF_WIDTH;
        addPart(offset, Math.max(start, near), Math.min(end, far), upright);
        addPart(offset, Math.max(start, -far), Math.min(end, -near), upright);
    }

    private void addPart(double offset, double from, double to, boolean upright) {
        if (from <= to) {
            double one = rank(offset, from, upright);
            double other = rank(offset, to, upright);
            stepLow = Math.min(stepLow, Math.min(one, other));
            stepHigh = Math.max(stepHigh, Math.max(one, other));
        }
    }

    /** The engine tests walls first, so a step that ends in one misses even if it crossed the robot. */
    private void dropBulletsLostToWalls(double outer) {
        Point origin = wave.origin();
        dropBeyond(Physics.BULLET_RADIUS - origin.x(), outer, true);
        dropBeyond(wave.arena().width() - Physics.BULLET_RADIUS - origin.x(), outer, true);
        dropBeyond(Physics.BULLET_RADIUS - origin.y(), outer, false);
        dropBeyond(wave.arena().height() - Physics.BULLET_RADIUS - origin.y(), outer, false);
    }

    private void dropBeyond(double wall, double outer, boolean upright) {
        if (Math.abs(wall) >= outer) {
            return;
        }
        double reach = Math.sqrt(outer * outer - wall * wall);
        double one = rank(wall, reach, upright);
        double other = rank(wall, -reach, upright);
        double from = Math.min(one, other);
        double to = Math.max(one, other);
        if (to - from > 2) {
            // The lost arc is under half a turn, so here it is the one that runs behind the shooter.
            stepLow = Math.max(stepLow, from);
            stepHigh = Math.min(stepHigh, to);
        } else {
            stepLow = from <= stepLow && stepLow <= to ? to : stepLow;
            stepHigh = from <= stepHigh && stepHigh <= to ? from : stepHigh;
        }
    }

    private double rank(double offset, double position, boolean upright) {
        double east = upright ? offset : position;
        double north = upright ? position : offset;
        double across = east * headOnNorth - north * headOnEast;
        double along = east * headOnEast + north * headOnNorth;
        double share = across / (Math.abs(across) + Math.abs(along) + Double.MIN_NORMAL);
        return along >= 0 ? share : Math.copySign(2, across) - share;
    }

    private static double across(double rank) {
        return Math.copySign(1 - Math.abs(along(rank)), rank);
    }

    private static double along(double rank) {
        return 1 - Math.abs(rank);
    }
}
