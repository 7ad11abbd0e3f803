package hardpoint.api;

/**
 * Where a part notes what it did and why, for {@code hardpoint why} and {@code hardpoint watch}. Ask for it in the
 * constructor. Only a robot that the lab records keeps anything; in any other, it is {@link #OFF}.
 */
public interface EventLog {
    /** Keeps nothing. Pass it to a part in a test. */
    EventLog OFF = new EventLog() {
        @Override
        public void mark(String format, Object... arguments) {}

        @Override
        public void count(String name, double amount) {}
    };

    /**
     * Marks an event on this turn. Each {@code {}} in the format stands for the next argument. A tactic's latest mark
     * is shown as its reason for taking or giving up the driving.
     */
    void mark(String format, Object... arguments);

    /** Adds to a total for the battle. */
    void count(String name, double amount);

    /**
     * Tells what a movement believed of an enemy shot that has just ended.
     *
     * @param hitChance that it gave the shot when the wave reached the robot; NaN if it never did
     * @param model the danger model that best explains the bullet; empty if the bullet was never seen
     * @param randomChance that the bullet was aimed at random, so that no model could have foreseen it
     */
    default void believed(Shot shot, double hitChance, String model, double randomChance) {}
}
