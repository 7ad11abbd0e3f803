package hardpoint.worker;

import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Passes the turn between the battle's thread and one robot's, with one wake-up each way. The engine's own way has the
 * robot confirm that it woke, and polls each millisecond. It stands in for the engine's flag that the robot is asleep,
 * and only {@link TurnHandoverPatches} links to it.
 */
public final class TurnHandover extends AtomicBoolean {
    private static final long serialVersionUID = 1;
    private static final long DEAD_ROBOT_MILLIS = 100;

    private final transient SlowRobotLimit limit = new SlowRobotLimit(this::robotCpuNanos);
    private transient volatile @Nullable Thread robot;
    private transient volatile @Nullable Thread battle;
    private transient volatile boolean ended;

    /** The robot has given its orders. The engine interrupts it when the round is over. */
    public void waitForNextTurn() {
        Thread self = Thread.currentThread();
        robot = self;
        set(true);
        LockSupport.unpark(battle);
        while (get() && !self.isInterrupted()) {
            LockSupport.park(this);
        }
        set(false);
    }

    public void wake(boolean dead) {
        if (compareAndSet(true, false)) {
            LockSupport.unpark(robot);
            // The engine does not wait for a dead robot, so it would see what one does last only by chance.
            if (dead) {
                waitForOrders(DEAD_ROBOT_MILLIS, 0);
            }
        }
    }

    /** The wait of each turn, unlike those at a round's start and after a death. */
    public void waitForTurnsOrders(long millis, int nanos) {
        waitForOrders(limit.forNextTurn(TimeUnit.MILLISECONDS.toNanos(millis) + nanos));
    }

    /** Waits until the robot has given its orders or ended, or its time is up. */
    public void waitForOrders(long millis, int nanos) {
        waitForOrders(TimeUnit.MILLISECONDS.toNanos(millis) + nanos);
    }

    private void waitForOrders(long nanos) {
        battle = Thread.currentThread();
        long deadline = System.nanoTime() + nanos;
        for (long left = deadline - System.nanoTime();
                !get() && !ended && left > 0;
                left = deadline - System.nanoTime()) {
            LockSupport.parkNanos(this, left);
        }
    }

    private long robotCpuNanos() {
        Thread thread = robot;
        return thread == null ? 0 : ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    }

    public void startRound() {
        ended = false;
        limit.startRound();
    }

    public void setRunning(boolean running) {
        ended = !running;
        LockSupport.unpark(battle);
    }
}
