package hardpoint.api;

/**
 * An extension that has kNN weights: it looks up similar situations by the weighted differences of their features,
 * and counts each by {@link #weight}. If the weights are its setting {@code weights}, {@code hardpoint fit} can find
 * them.
 */
public interface Fittable {
    /** From now on, write every example and every question here instead of acting on it. */
    void fitInto(Notebook notebook);

    /**
     * What to take off each neighbour's weight, so that a neighbour fades in rather than jumps in. It takes the
     * distances of the nearest and the farthest neighbour. Use 0 instead while every example is a neighbour.
     */
    static double cutOff(double nearest, double farthest) {
        // The small margin leaves some weight when all neighbours are equally far.
        return Math.exp(nearest - farthest - 1e-4);
    }

    /** How much a neighbour at this distance counts: 1 for the nearest, falling exponentially, less the cut-off. */
    static double weight(double distance, double nearest, double cutOff) {
        return Math.exp(nearest - distance) - cutOff;
    }
}
