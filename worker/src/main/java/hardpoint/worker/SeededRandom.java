package hardpoint.worker;

import java.lang.reflect.Field;
import java.util.Random;
import robocode.control.RandomFactory;

/** The generator behind the engine's choices and {@code Utils.getRandom()} in a battle that has a seed. */
final class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    /** A Hardpoint robot that finds this name stops its parts' clock, so that its choices repeat too. */
    private static final String REPEATABLE = "hardpoint.repeatable";

    private final boolean timeToSpare;

    private SeededRandom(long seed, boolean timeToSpare) {
        super(seed);
        this.timeToSpare = timeToSpare;
    }

    /** @param timeToSpare whether the turn limit is so loose that robots need not watch the clock */
    static void install(long seed, boolean timeToSpare) {
        RandomFactory.setRandom(new SeededRandom(seed, timeToSpare));
        // The engine means to seed Math.random as well, but its way of doing so fails since JDK 12.
        try {
            Field field = Class.forName("java.lang.Math$RandomNumberGeneratorHolder")
                    .getDeclaredField("randomNumberGenerator");
            if (field.trySetAccessible()) {
                ((Random) field.get(null)).setSeed(new Random(~seed).nextLong());
            }
        } catch (ReflectiveOperationException otherJdk) {
            System.err.println("Math.random cannot be seeded on this JDK: " + otherJdk);
        }
    }

    @Override
    public String toString() {
        return timeToSpare ? REPEATABLE : "seeded";
    }
}
