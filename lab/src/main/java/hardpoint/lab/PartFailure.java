package hardpoint.lab;

import com.google.common.base.Throwables;

/** One of our parts threw, or gave an impossible answer. What ran then is no measure of the loadout: exit code 3. */
public final class PartFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * The message has all that the user needs, the part's stack trace included.
     *
     * @param round counted from 0, as the engine does; the message counts from 1, as Robocode's window does
     */
    public PartFailure(String part, int round, long turn, String stackTrace) {
        super("the part \"" + part + "\" failed in round " + (round + 1) + ", turn " + turn
                + ", so there is no result:\n" + stackTrace.stripTrailing());
    }

    /** @param description names the part, the round and the turn, and has the stack trace */
    public PartFailure(String description) {
        super(description);
    }

    public PartFailure(String part, int round, long turn, Throwable cause) {
        this(part, round, turn, Throwables.getStackTraceAsString(cause));
    }
}
