package hardpoint.worker;

import java.util.function.LongSupplier;

/**
 * Holds a robot that is slow turn after turn to about a RoboRumble client's limit, for the rest of the battle. The lab's
 * loose limit is there to forgive load, and would let such a robot play as it never could in the rumble.
 */
final class SlowRobotLimit {
    private static final long LIMIT_NANOS = 5_000_000;
    private static final int TURNS_JUDGED = 400;
    /** The engine allows this much only on a round's first turn, and to a robot that paints or is being debugged. */
    private static final long EXCEPTIONAL_NANOS = 1_000_000_000;

    private final LongSupplier robotCpuNanos;
    private int turns;
    private long cpuNanosBefore;
    private boolean slow;

    /** @param robotCpuNanos CPU time, which load does not inflate as it does the time waited */
    SlowRobotLimit(LongSupplier robotCpuNanos) {
        this.robotCpuNanos = robotCpuNanos;
    }

    /** Each round has a new thread, and what it spends on starting up is not judged. */
    void startRound() {
        turns = 0;
    }

    /** Counts a turn for which the engine would wait this long, and returns how long to wait. */
    long forNextTurn(long engineNanos) {
        if (engineNanos >= EXCEPTIONAL_NANOS) {
            return engineNanos;
        }
        if (turns % TURNS_JUDGED == 0) {
            long cpuNanos = robotCpuNanos.getAsLong();
            slow |= turns > 0 && cpuNanos - cpuNanosBefore > TURNS_JUDGED * LIMIT_NANOS;
            cpuNanosBefore = cpuNanos;
        }
        turns++;
        return slow ? LIMIT_NANOS : engineNanos;
    }
}
