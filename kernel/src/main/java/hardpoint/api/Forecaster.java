package hardpoint.api;

/** A movement that predicts enemy bullets. Replay can then judge it against the true ones. */
public interface Forecaster extends Movement {
    /** Its belief that a bullet in the air is within these guess factors. */
    double chance(World world, Shot shot, Span guessFactors);

    /** Tells it the true angle of a bullet in the air, which only a recording knows. This trains its memory. */
    default void reveal(World world, Shot shot, double heading) {}
}
