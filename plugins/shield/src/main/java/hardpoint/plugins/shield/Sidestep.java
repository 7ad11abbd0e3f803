package hardpoint.plugins.shield;

import java.util.Arrays;
import java.util.Comparator;

/**
 * A step forwards just before a shot. A longer one forgives more error in the enemy's aim, but a gun that notices it
 * stops being predictable.
 */
enum Sidestep {
    NONE(0, 1, 0, 0, 0),
    TINY(0.1, 1, 2, 0.07, 0.001),
    /** Rounds to 0 for a gun that rounds velocities. */
    SHORT(0.45, 1, 2, 0.15, 0.004),
    /** Truncates to 0. */
    PIXEL(0.95, 1, 2, 0.2, 0.02),
    TWO_TURNS(3, 2, 4, 0.23, 0.03),
    THREE_TURNS(6, 3, 7, 0.25, 0.045),
    FOUR_TURNS(10, 4, 9, 0.27, 0.07);

    final double length;
    final int turnsOut;
    /** Until the robot is at rest on its spot again. */
    final int turnsBack;

    private final double costCreeping;
    private final double costStill;

    Sidestep(double length, int turnsOut, int turnsBack, double costCreeping, double costStill) {
        this.length = length;
        this.turnsOut = turnsOut;
        this.turnsBack = turnsBack;
        this.costCreeping = costCreeping;
        this.costStill = costStill;
    }

    /** The chance of interception that it is worth giving up to do without this step. */
    double cost(Stance stance) {
        return stance == Stance.STILL ? costStill : costCreeping;
    }

    /** The longest step that is no longer than this. */
    static Sidestep upTo(double length) {
        return Arrays.stream(values())
                .filter(step -> step.length <= length)
                .max(Comparator.naturalOrder())
                .orElse(NONE);
    }
}
