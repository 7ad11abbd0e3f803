package hardpoint.plugins.shield;

import java.util.Arrays;
import java.util.Comparator;

/**
 * A step forwards on the turn before a shot, beyond the {@link Creep}. A longer one forgives more error in the enemy's aim, but a gun that notices
 * it stops being predictable.
 */
enum Sidestep {
    NONE(0, 0),
    TINY(0.1, 0.07),
    /** Rounds to 0 for a gun that rounds velocities. */
    SHORT(0.45, 0.15),
    /** Truncates to 0. */
    PIXEL(0.95, 0.2);

    final double length;
    /** The chance of interception that it is worth giving up to do without this step. */
    final double cost;

    Sidestep(double length, double cost) {
        this.length = length;
        this.cost = cost;
    }

    /** The longest step that is no longer than this. */
    static Sidestep upTo(double length) {
        return Arrays.stream(values())
                .filter(step -> step.length <= length)
                .max(Comparator.naturalOrder())
                .orElse(NONE);
    }
}
