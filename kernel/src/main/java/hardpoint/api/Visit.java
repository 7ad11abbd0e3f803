package hardpoint.api;

/**
 * A wave break: where the target turned out to be when a wave passed it.
 *
 * @param covered the guess factors that would have hit
 * @param fate what became of the wave's bullet
 */
public record Visit(Wave wave, Span covered, Fate fate) {
    /** Whether a bullet left with this wave. Only those can an enemy see, and react to. */
    public boolean real() {
        return fate != Fate.VIRTUAL;
    }

    /** The middle of the guess factors that would have hit. */
    public double guessFactor() {
        return covered.middle();
    }

    public boolean wouldHit(double angle) {
        return covered.contains(wave.guessFactorOf(angle));
    }

    /** The chance that a bullet at a random guess factor would have hit. */
    public double chance() {
        return Math.min(1, covered.width() / 2);
    }
}
