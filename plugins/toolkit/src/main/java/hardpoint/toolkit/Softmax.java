package hardpoint.toolkit;

/** Turns ratings on any scale into probabilities. */
public final class Softmax {
    private Softmax() {}

    /** Probabilities that sum to 1, in proportion to the exponentials of the ratings. */
    public static double[] of(double[] ratings) {
        double highest = Double.NEGATIVE_INFINITY;
        for (double rating : ratings) {
            highest = Math.max(highest, rating);
        }
        double[] probabilities = new double[ratings.length];
        double total = 0;
        for (int index = 0; index < ratings.length; index++) {
            probabilities[index] = Math.exp(ratings[index] - highest);
            total += probabilities[index];
        }
        for (int index = 0; index < ratings.length; index++) {
            probabilities[index] /= total;
        }
        return probabilities;
    }
}
