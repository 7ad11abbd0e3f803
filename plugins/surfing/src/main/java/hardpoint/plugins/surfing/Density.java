package hardpoint.plugins.surfing;

import hardpoint.api.Physics;
import hardpoint.api.Span;

/** A probability over guess factors, in bins. */
public final class Density {
    public static final int BINS = 151;
    /** Some guns lead by more than a robot can escape. */
    private static final double LIMIT = 1.2;

    public static final double BIN_WIDTH = 2 * LIMIT / BINS;

    public final double[] mass = new double[BINS];

    /** Where a guess factor falls, counted in bins from the lower limit. */
    public static double place(double guessFactor) {
        return Physics.clamp((guessFactor + LIMIT) / BIN_WIDTH, 0, BINS - 1e-9);
    }

    public static double guessFactorOf(int bin) {
        return (bin + 0.5) * BIN_WIDTH - LIMIT;
    }

    /** Equal over the guess factors from -1 to 1. */
    public static Density even() {
        Density density = new Density();
        for (int bin = (int) place(-1); bin <= place(1); bin++) {
            density.mass[bin] = 1;
        }
        return density.normalised();
    }

    public void add(Span guessFactors, double weight) {
        mass[(int) place(guessFactors.middle())] += weight;
    }

    /** Spreads the mass by {@code exp(-sharpness * gap)} and scales it to 1. With nothing added, it is even. */
    public Density smoothed(double sharpness) {
        double keep = Math.exp(-sharpness * BIN_WIDTH);
        double[] points = mass.clone();
        double fromBelow = 0;
        double fromAbove = 0;
        for (int bin = 0; bin < BINS; bin++) {
            int mirrored = BINS - 1 - bin;
            mass[bin] += fromBelow;
            mass[mirrored] += fromAbove;
            fromBelow = keep * (fromBelow + points[bin]);
            fromAbove = keep * (fromAbove + points[mirrored]);
        }
        return fromBelow == 0 ? even() : normalised();
    }

    /** Brings out the peaks. */
    public Density raisedTo(int power) {
        for (int bin = 0; bin < BINS; bin++) {
            double base = mass[bin];
            for (int times = 1; times < power; times++) {
                mass[bin] *= base;
            }
        }
        return normalised();
    }

    private Density normalised() {
        double total = 0;
        for (double share : mass) {
            total += share;
        }
        for (int bin = 0; bin < BINS; bin++) {
            mass[bin] /= total;
        }
        return this;
    }
}
