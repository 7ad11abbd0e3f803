package hardpoint.worker;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import robocode.control.snapshot.IDebugProperty;
import robocode.control.snapshot.IRobotSnapshot;

/** One robot's counts, console and debug properties over a battle. */
final class RobotStatsCollector {
    private static final String PROPERTY_PREFIX = "hardpoint.";
    private static final String SKIP = " skipped turn ";
    private static final double SENTRY_ENERGY = 500;
    private static final int CONSOLE_CHARS = 20_000;
    /** A thread's time cannot be read once it has ended, so it is read now and then as well as at the last. */
    private static final int CPU_SAMPLE_TURNS = 128;

    final String className;
    private final Map<String, List<String>> properties = new HashMap<>();
    private final StringBuilder console = new StringBuilder();
    private boolean sentry;
    private String name;
    private @Nullable Thread thread;
    private boolean playing;
    private int busyTurns;
    private long roundCpuNanos;
    private long cpuNanos;
    private long turns;
    private int lastBulletId;
    private int shots;
    private int hits;
    private int skippedTurns;
    private double damageTaken;

    RobotStatsCollector(BattleRequest.RobotJar robot) {
        className = robot.className();
        name = className;
    }

    /** The engine gives each robot a new thread every round, named after it. */
    void startRound(IRobotSnapshot robot) {
        name = robot.getName();
        thread = RobotThreads.all()
                .filter(each -> each.getName().equals(name))
                .max(Comparator.comparingLong(Thread::getId))
                .orElse(null);
        playing = true;
        busyTurns = 0;
        cpuNanos += roundCpuNanos;
        roundCpuNanos = 0;
        lastBulletId = 0;
        // The engine never sets its snapshots' own flag for this.
        sentry |= robot.getEnergy() >= SENTRY_ENERGY;
        read(robot, false);
    }

    boolean isSentry() {
        return sentry;
    }

    void read(IRobotSnapshot robot, boolean counting) {
        String text = robot.getOutputStreamSnapshot();
        if (text != null && !text.isEmpty()) {
            if (counting && text.contains(SKIP)) {
                skippedTurns += (int) text.lines()
                        .filter(line -> line.startsWith("SYSTEM:") && line.contains(SKIP))
                        .count();
            }
            console.append(text);
            if (console.length() > 2 * CONSOLE_CHARS) {
                console.delete(CONSOLE_CHARS / 2, console.length() - CONSOLE_CHARS / 2);
            }
        }
        IDebugProperty[] set = robot.getDebugProperties();
        for (int index = 0; set != null && index < set.length; index++) {
            if (set[index].getKey().startsWith(PROPERTY_PREFIX)) {
                List<String> values = properties.computeIfAbsent(set[index].getKey(), key -> new ArrayList<>());
                // A robot that is late, or dead, shows its last properties again.
                if (values.isEmpty() || !values.get(values.size() - 1).equals(set[index].getValue())) {
                    values.add(set[index].getValue());
                }
            }
        }
    }

    void countTurn(boolean last) {
        if (!playing) {
            return;
        }
        turns++;
        busyTurns = thread != null && thread.getState() == Thread.State.RUNNABLE ? busyTurns + 1 : 0;
        if (thread != null && (last || turns % CPU_SAMPLE_TURNS == 0)) {
            roundCpuNanos =
                    Math.max(roundCpuNanos, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
        }
        playing = !last;
    }

    /** Counts a bullet once. A robot's bullet ids rise through a round. */
    void countShot(int bulletId) {
        if (bulletId > lastBulletId) {
            lastBulletId = bulletId;
            shots++;
        }
    }

    void countHit() {
        hits++;
    }

    void countDamage(double damage) {
        damageTaken += damage;
    }

    /** Whether the engine has just moved on for one turn more than this, in a row, while the robot was running. */
    boolean busyForOver(int limit) {
        if (busyTurns <= limit || thread == null) {
            return false;
        }
        busyTurns = 0;
        // On a shared core, a robot that has given its orders may not have got to sleep yet.
        return !RobotThreads.isBetweenTurns(thread.getStackTrace());
    }

    String name() {
        return name;
    }

    String console() {
        return console.toString();
    }

    Map<String, List<String>> properties() {
        return properties;
    }

    double damageTaken() {
        return damageTaken;
    }

    int shots() {
        return shots;
    }

    int hits() {
        return hits;
    }

    int skippedTurns() {
        return skippedTurns;
    }

    long turns() {
        return turns;
    }

    long cpuNanos() {
        return cpuNanos + roundCpuNanos;
    }
}
