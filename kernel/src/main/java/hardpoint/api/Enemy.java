package hardpoint.api;

/** One opponent. It is the same object for the whole battle, so it can be a map's key. */
public interface Enemy {
    /** As the engine gives it: {@code package.Class version}, or {@code #1} when names are hidden. */
    String name();

    /** Its latest scan. Turns between scans are filled in along a straight line. */
    Snapshot last();

    boolean sentry();

    /** The earliest time at which it can order its next shot. */
    int coolTime();

    /** Its gun heat and shot timing for a wave that leaves at this time. */
    Trigger trigger(int fireTime);

    /** The power of its latest shot, or 0 before the first. */
    double lastPower();

    Tally ourShots();

    Tally theirShots();
}
