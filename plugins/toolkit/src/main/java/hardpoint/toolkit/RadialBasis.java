package hardpoint.toolkit;

import hardpoint.api.Physics;

/** Spreads one number over evenly spaced Gaussian features: 1 at a feature's own value, tailing off to 0. */
public record RadialBasis(double min, double max, int count) {
    /**
     * Writes the features from an offset on, and returns the offset after them.
     *
     * @param width the standard deviation of each, in spacings
     */
    public int encode(double value, double width, float[] features, int offset) {
        double place = Physics.clamp((value - min) / (max - min), 0, 1) * (count - 1);
        for (int index = 0; index < count; index++) {
            features[offset + index] = bump((index - place) / width);
        }
        return offset + count;
    }

    /** A Gaussian of height 1, cut to 0 past three deviations so that a network can skip it. */
    public static float bump(double deviations) {
        return Math.abs(deviations) > 3 ? 0 : (float) Math.exp(-deviations * deviations / 2);
    }
}
