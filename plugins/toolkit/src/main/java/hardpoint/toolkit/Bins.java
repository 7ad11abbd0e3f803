package hardpoint.toolkit;

import hardpoint.api.Physics;

/** Equal bins over the guess factors from -1 to 1, the first and last centred on the ends. */
public record Bins(int count) {
    public int indexOf(double guessFactor) {
        return (int) Math.round(Physics.clamp((guessFactor + 1) / 2, 0, 1) * (count - 1));
    }

    public double guessFactorOf(int index) {
        return 2.0 * index / (count - 1) - 1;
    }
}
