package hardpoint.kernel.parts;

/** Times parts on a sample of turns, since reading the clock around every call would cost more than the kernel. */
public final class PartTimer {
    /** Shares no factor with any gun's cooling time, so that every phase of a shot is sampled alike. */
    private static final int PERIOD = 17;

    private long turns;
    private boolean sampling;

    public void nextTurn() {
        turns++;
        sampling = turns % PERIOD == 0;
    }

    public long turns() {
        return turns;
    }

    long start() {
        return sampling ? System.nanoTime() : 0;
    }

    /** The time since {@link #start}, scaled up to stand for the turns that are not sampled. */
    long since(long start) {
        return sampling ? PERIOD * (System.nanoTime() - start) : 0;
    }
}
