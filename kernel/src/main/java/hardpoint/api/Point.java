package hardpoint.api;

/** A place on the field. */
public record Point(double x, double y) implements Position {}
