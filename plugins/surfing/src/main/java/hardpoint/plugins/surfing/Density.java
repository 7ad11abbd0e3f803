package hardpoint.plugins.surfing;

import hardpoint.api.Physics;
import hardpoint.api.Span;

/** Danger by guess factor: the probability of a bullet in each bin of a wave. */
public final class Density {
    public static final int BINS = 151;
    /** The largest guess factor. Some guns aim beyond the maximum escape angle. */
    private static final double LIMIT = 1.2;

    public static final double BIN_WIDTH = 2 * LIMIT / BINS;

    private final double[] mass = new double[BINS];

    /** Where a guess factor falls, counted in bins from the lower limit. */
    public static double binPosition(double guessFactor) {
        return Physics.clamp((guessFactor + LIMIT) / BIN_WIDTH, 0, BINS - 1e-9);
    }

    public static double guessFactorOf(int bin) {
        return (bin + 0.5) * BIN_WIDTH - LIMIT;
    }

    /** Equal over the guess factors from -1 to 1. */
    public static Density uniform() {
        Density density = new Density();
        for (int bin = (int) binPosition(-1); bin <= binPosition(1); bin++) {
            density.mass[bin] = 1;
        }
        return density.normalised();
    }

    /** The probability in one bin, from 0 to {@code BINS - 1}. */
    public double inBin(int bin) {
        return mass[bin];
    }

    /** The probability in the bin that holds this guess factor. */
    public double at(double guessFactor) {
        return mass[(int) binPosition(guessFactor)];
    }

    /** Adds the weight to the bin in the middle of these guess factors. */
    public void add(Span guessFactors, double weight) {
        mass[(int) binPosition(guessFactors.middle())] += weight;
    }

    /**
     * Bin smoothing by {@code exp(-sharpness * gap)}, with the gap in guess factors. The result sums to 1, and is
     * uniform if nothing was added.
     */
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
        return fromBelow == 0 ? uniform() : normalised();
    }

    /** Raises each bin to a power, which favours the peaks. The result sums to 1. */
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
