package hardpoint.api;

/** A part that sees every turn, even those on which it is not asked to decide. */
public interface Observer extends Part {
    default void observe(World world) {}
}
