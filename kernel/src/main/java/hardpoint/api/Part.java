package hardpoint.api;

import org.pf4j.ExtensionPoint;

/**
 * Anything that a loadout can name. A part lasts across rounds. One that throws, or answers with null or NaN, is
 * left out for the rest of the battle.
 */
public interface Part extends ExtensionPoint {
    /** Called only while Paint is on in Robocode. */
    default void paint(Canvas canvas) {}
}
