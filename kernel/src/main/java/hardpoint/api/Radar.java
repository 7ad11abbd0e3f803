package hardpoint.api;

/** Decides where to look. */
public interface Radar extends Observer {
    /** Radians to turn the radar to the right. */
    double turn(World world);
}
