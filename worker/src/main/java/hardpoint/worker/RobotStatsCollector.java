package hardpoint.worker;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robocode.BattleResults;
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

    private final Map<String, List<String>> properties = new HashMap<>();
    private final StringBuilder console = new StringBuilder();
    private boolean sentry;
    private long threadId = -1;
    private long roundCpuNanos;
    private long cpuNanos;
    private long turns;
    private int lastBulletId;
    private int shots;
    private int hits;
    private int skippedTurns;
    private double damageTaken;

    /** The engine gives each robot a new thread every round, named after it. */
    void startRound(IRobotSnapshot robot) {
        Thread[] threads = new Thread[2 * Thread.activeCount() + 16];
        threadId = Arrays.stream(threads, 0, Thread.enumerate(threads))
                .filter(thread -> thread.getName().equals(robot.getName()))
                .mapToLong(Thread::getId)
                .max()
                .orElse(0);
        cpuNanos += roundCpuNanos;
        roundCpuNanos = 0;
        lastBulletId = 0;
        // The engine never sets its snapshots' own flag for this.
        sentry = robot.getEnergy() >= SENTRY_ENERGY;
        listen(robot, false);
    }

    boolean isSentry() {
        return sentry;
    }

    void listen(IRobotSnapshot robot, boolean counting) {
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
        if (threadId < 0) {
            return;
        }
        turns++;
        if (threadId > 0 && (last || turns % CPU_SAMPLE_TURNS == 0)) {
            roundCpuNanos =
                    Math.max(roundCpuNanos, ManagementFactory.getThreadMXBean().getThreadCpuTime(threadId));
        }
        threadId = last ? -1 : threadId;
    }

    /** Returns whether the bullet is new. A robot's bullet ids rise through a round. */
    boolean countShot(int bulletId) {
        boolean fresh = bulletId > lastBulletId;
        if (fresh) {
            lastBulletId = bulletId;
            shots++;
        }
        return fresh;
    }

    void countHit() {
        hits++;
    }

    void countDamage(double damage) {
        damageTaken += damage;
    }

    BattleOutcome.Robot result(BattleResults scores) {
        BattleOutcome.RobotStats figures = new BattleOutcome.RobotStats(
                scores.getScore(),
                scores.getSurvival(),
                scores.getFirsts(),
                scores.getBulletDamage(),
                damageTaken,
                shots,
                hits,
                skippedTurns,
                turns,
                cpuNanos + roundCpuNanos);
        return new BattleOutcome.Robot(figures, properties, console.toString());
    }
}
