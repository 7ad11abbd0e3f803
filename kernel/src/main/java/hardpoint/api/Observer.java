package hardpoint.api;

/** A part that sees every turn, even those on which it is not asked to decide. */
public interface Observer extends Part {
    /** Comes before the part's first {@link #observe} of each round, even if the part is made in mid-round. */
    default void onRoundStart(World world) {}

    default void observe(World world) {}

    /** Comes once for each {@link #onRoundStart}, after the part's last turn of that round. */
    default void onRoundEnd(RoundResult result) {}
}
