package hardpoint.api;

import java.util.List;
import org.pf4j.ExtensionPoint;

/**
 * Anything that a loadout can name. A part lasts across rounds. One that throws, or answers with null or NaN, is
 * left out for the rest of the battle.
 */
public interface Part extends ExtensionPoint {
    /** Called only while Paint is on in Robocode. */
    default void paint(Canvas canvas) {}

    /** For a part that combines others: what {@code bench} and {@code replay} show of each. */
    default List<MemberStats> memberStats() {
        return List.of();
    }
}
