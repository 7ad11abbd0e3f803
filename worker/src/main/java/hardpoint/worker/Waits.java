package hardpoint.worker;

import java.util.concurrent.atomic.AtomicBoolean;

/** The engine's waits, ended as soon as what they wait for has happened. Only {@link IdleWaitPatches} links to them. */
public final class Waits {
    private Waits() {}

    /** The engine misses a robot that reached its first turn before the wait began, and sits out the whole limit. */
    @SuppressWarnings("WaitNotInLoop") // The engine checks the flag itself afterwards.
    public static void untilAsleep(Object isSleeping, long millis, int nanos) throws InterruptedException {
        if (!((AtomicBoolean) isSleeping).get()) {
            isSleeping.wait(millis, nanos);
        }
    }

    public static void untilEnded(long millis, Thread robot) throws InterruptedException {
        robot.join(millis);
    }
}
