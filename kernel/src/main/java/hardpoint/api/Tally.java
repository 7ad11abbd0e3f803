package hardpoint.api;

/**
 * Hit statistics: what one side's finished shots at the other came to, over the whole battle.
 *
 * @param damage the energy that the hits took
 */
public record Tally(int hits, int misses, int shotDown, double damage) {
    public static final Tally NONE = new Tally(0, 0, 0, 0);

    /** Shots that reached the target, hit or miss. */
    public int arrived() {
        return hits + misses;
    }

    /** The hit rate, as if {@code priorShots} earlier shots had hit at {@code priorRate}. */
    public double hitRate(double priorRate, double priorShots) {
        return (hits + priorRate * priorShots) / (arrived() + priorShots);
    }

    public Tally plus(Fate fate, double damageDone) {
        return new Tally(
                hits + (fate == Fate.HIT ? 1 : 0),
                misses + (fate == Fate.MISSED ? 1 : 0),
                shotDown + (fate == Fate.SHOT_DOWN ? 1 : 0),
                damage + damageDone);
    }
}
