package hardpoint.api;

/** Decides how hard to fire. */
public interface FirePower extends Observer {
    /** The power of the next shot, up to 3; 0 holds fire. */
    double power(World world, Enemy target);
}
