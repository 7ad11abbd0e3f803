package hardpoint.kernel.gun;

import hardpoint.api.Visit;
import java.util.List;

/** Hears of each real shot as it is scored. Replay uses it; a robot in battle has none. */
public interface VirtualBulletListener {
    VirtualBulletListener NONE = (visit, guns, aims) -> {};

    /** The aims are absolute angles in the order of the guns; a failed gun's is NaN. */
    void scored(Visit visit, List<String> guns, double[] aims);

    /** A gun wave left with a bullet, and the gun for the next shot is about to be chosen. */
    default void fired() {}
}
