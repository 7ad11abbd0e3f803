package hardpoint.worker;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * What came of a battle. Unless its status is COMPLETE, only the problem means anything.
 *
 * @param robots in the order of the request
 */
public record BattleOutcome(
        Status status, String problem, List<Robot> robots, List<Bullet> bullets, List<State> states, double seconds)
        implements Serializable {
    /** Whether the battle counts, and if not, why. */
    public enum Status {
        COMPLETE,
        FAILED_TO_LOAD,
        DISABLED_BY_SANDBOX,
        CUT_SHORT,
        TIMED_OUT,
        HUNG,
        WORKER_DIED;

        /** Whether the same battle might go through on a fresh worker. */
        public boolean worthRetrying() {
            return this == CUT_SHORT || this == TIMED_OUT || this == WORKER_DIED;
        }
    }

    /** One robot's score from the engine, and what was counted up to the deciding turn of each round. */
    public record RobotStats(
            double score,
            double survival,
            int firsts,
            double bulletDamage,
            double damageTaken,
            int shots,
            int hits,
            int skippedTurns,
            long turns,
            long cpuNanos)
            implements Serializable {}

    /**
     * @param properties every value of each debug property whose key starts with "hardpoint."
     * @param console the start and the end of what it printed
     */
    public record Robot(RobotStats figures, Map<String, List<String>> properties, String console)
            implements Serializable {}

    /** A bullet as it left; the time is that of the order to fire. */
    public record Bullet(int round, int fireTime, int owner, double x, double y, double heading, double power)
            implements Serializable {}

    /** A robot as the engine had it after a turn. */
    public record State(
            int round, int time, int robot, double x, double y, double heading, double velocity, double energy)
            implements Serializable {}

    public static BattleOutcome failure(Status status, String problem) {
        return new BattleOutcome(status, problem, List.of(), List.of(), List.of(), 0);
    }
}
