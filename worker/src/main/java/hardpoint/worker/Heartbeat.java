package hardpoint.worker;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.List;

/**
 * A worker's sign of life.
 *
 * @param turns played since it started
 * @param suspect the robot that a slow battle is waiting for, and where it is; empty if there is none
 */
public record Heartbeat(long turns, String suspect) implements Serializable {
    /** Slower than this, a robot is sitting out the turn limit every turn. */
    public static final int MIN_TURNS_A_SECOND = 15;

    /** The heartbeat a second later. */
    Heartbeat next(long turnsNow) {
        return new Heartbeat(turnsNow, turnsNow - turns < MIN_TURNS_A_SECOND ? busyRobot() : "");
    }

    private static String busyRobot() {
        for (ThreadInfo thread : ManagementFactory.getThreadMXBean().dumpAllThreads(false, false)) {
            List<StackTraceElement> frames = List.of(thread.getStackTrace());
            // The engine names a robot's thread after it, and holds it in RobotPeer between turns.
            if (frames.stream().anyMatch(frame -> frame.getClassName().endsWith("HostingRobotProxy"))
                    && frames.stream().noneMatch(frame -> frame.getClassName().endsWith(".RobotPeer"))) {
                return thread.getThreadName()
                        + StuckCodeFinder.in(frames)
                                .map(place -> ", in " + place + ",")
                                .orElse("");
            }
        }
        return "";
    }
}
