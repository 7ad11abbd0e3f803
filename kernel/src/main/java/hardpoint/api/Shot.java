package hardpoint.api;

/** A real bullet, ours or an enemy's. */
public interface Shot {
    Wave wave();

    /** Who fired it at us, or at whom we fired it. */
    Enemy enemy();

    boolean ours();

    /** Its absolute angle. An enemy's is NaN until it hits us or one of our bullets. */
    double heading();

    Fate fate();
}
