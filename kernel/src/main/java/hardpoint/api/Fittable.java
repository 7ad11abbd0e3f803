package hardpoint.api;

/**
 * An extension that looks up similar situations by the weighted differences of their features. Each counts by {@code exp(-distance)}, less that of the farthest one asked. If the weights are
 * its setting {@code weights}, {@code hardpoint fit} can find them.
 */
public interface Fittable {
    /** From now on, write every example and every question here instead of acting on it. */
    void fitInto(Notebook notebook);
}
