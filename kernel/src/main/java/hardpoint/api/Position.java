package hardpoint.api;

/** Anything with a place on the field. The origin is the bottom left corner. */
public interface Position {
    double x();

    double y();

    default double distanceTo(Position other) {
        double east = other.x() - x();
        double north = other.y() - y();
        return Math.sqrt(east * east + north * north);
    }

    default double bearingTo(Position other) {
        return Angles.of(other.x() - x(), other.y() - y());
    }

    default Point project(double angle, double distance) {
        return new Point(x() + distance * Math.sin(angle), y() + distance * Math.cos(angle));
    }
}
