package hardpoint.worker;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.Random;
import robocode.control.RandomFactory;

/** The generator behind the engine's choices and {@code Utils.getRandom()} in a battle that has a seed. */
final class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    /** A Hardpoint robot that finds this name stops its parts' clock, so that its choices repeat too. */
    private static final String REPEATABLE = "hardpoint.repeatable";

    // The generator that java.util.Random specifies.
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long ADDEND = 0xB;
    private static final int STATE_BITS = 48;

    private final boolean timeToSpare;
    private long state;

    SeededRandom(long seed, boolean timeToSpare) {
        setSeed(seed);
        this.timeToSpare = timeToSpare;
    }

    /** @param timeToSpare whether the turn limit is so loose that robots need not watch the clock */
    static void install(long seed, boolean timeToSpare) {
        RandomFactory.setRandom(new SeededRandom(seed, timeToSpare));
        // The engine means to seed Math.random as well, but its way of doing so fails since JDK 12.
        Random seeds = new Random(~seed);
        seedJdk("java.lang.Math$RandomNumberGeneratorHolder", "randomNumberGenerator", seeds.nextLong());
        seedJdk("java.lang.StrictMath$RandomNumberGeneratorHolder", "randomNumberGenerator", seeds.nextLong());
        // Collections.shuffle makes its generator when it is first called.
        Collections.shuffle(Collections.emptyList());
        seedJdk("java.util.Collections", "r", seeds.nextLong());
    }

    private static void seedJdk(String owner, String generator, long seed) {
        try {
            Field field = Class.forName(owner).getDeclaredField(generator);
            if (field.trySetAccessible() && field.get(null) instanceof Random random) {
                random.setSeed(seed);
            }
        } catch (ReflectiveOperationException otherJdk) {
            System.err.println(owner + " cannot be seeded on this JDK: " + otherJdk);
        }
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(seed);
        state = seed ^ MULTIPLIER;
    }

    /** The same numbers without an atomic update, since the engine shuffles its bullets once for each bullet. */
    @Override
    protected int next(int bits) {
        state = (state * MULTIPLIER + ADDEND) & ((1L << STATE_BITS) - 1);
        return (int) (state >>> (STATE_BITS - bits));
    }

    @Override
    public String toString() {
        return timeToSpare ? REPEATABLE : "seeded";
    }
}
