package hardpoint.api;

/** Decides where to drive. */
public interface Movement extends Observer {
    Drive drive(World world);
}
