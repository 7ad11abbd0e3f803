package hardpoint.worker;

import hardpoint.worker.log.BattleLog;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What came of a battle. It counts only if its status is COMPLETE; otherwise the problem says why not.
 *
 * @param culprit the place in the request of the robot that caused the problem; {@link #UNKNOWN} if none is known
 * @param robots in the order of the request; empty if the battle was not played to its end
 * @param log null unless the request asked for more than scores
 */
public record BattleOutcome(
        Status status,
        String problem,
        int culprit,
        List<Robot> robots,
        @Nullable BattleLog log,
        double seconds) implements Serializable {
    public static final int UNKNOWN = -1;

    /** Whether the battle counts, and if not, why. */
    public enum Status {
        COMPLETE,
        FAILED_TO_LOAD,
        DISABLED_BY_SANDBOX,
        /** A part of a Hardpoint robot failed, on either side. */
        PART_BENCHED,
        /** A robot threw, or was disabled by the engine, in most rounds. */
        CRASHED,
        /** One side had only border sentries, which Robocode does not score. */
        ONLY_SENTRIES,
        CUT_SHORT,
        TIMED_OUT,
        HUNG,
        WORKER_DIED;

        /** Whether the same battle might go through on a fresh worker. */
        public boolean worthRetrying() {
            return this == CUT_SHORT || this == TIMED_OUT || this == WORKER_DIED;
        }
    }

    /** One robot's or team's score from the engine, and what was counted up to the deciding turn of each round. */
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
    public record Robot(
            String name,
            RobotStats figures,
            Map<String, List<String>> properties,
            String console,
            boolean sentry,
            @Nullable Crashes crashes)
            implements Serializable {}

    /** The number of rounds in which a robot threw or was disabled by the engine. */
    public record Crashes(int rounds, String firstCause) implements Serializable {
        public String inWords(int ofRounds) {
            return "crashed in " + rounds + " of " + ofRounds + " rounds: " + firstCause;
        }
    }

    /** A bullet as it left; the time is that of the order to fire. */
    public record Bullet(int round, int fireTime, int owner, double x, double y, double heading, double power)
            implements Serializable {}

    /** A robot as the engine had it after a turn. */
    public record State(
            int round, int time, int robot, double x, double y, double heading, double velocity, double energy)
            implements Serializable {}

    /** The log's bullets, in the order of firing. */
    public List<Bullet> bullets() {
        List<Bullet> bullets = new ArrayList<>();
        for (int round = 0; round < rounds().size(); round++) {
            for (BattleLog.Bullet shot : rounds().get(round).bullets()) {
                bullets.add(new Bullet(
                        round, shot.fireTime(), shot.owner(), shot.x(), shot.y(), shot.heading(), shot.power()));
            }
        }
        return bullets;
    }

    /** The log's living robots after each turn. */
    public List<State> states() {
        List<State> states = new ArrayList<>();
        for (int round = 0; round < rounds().size(); round++) {
            List<BattleLog.Track> tracks = rounds().get(round).tracks();
            for (int robot = 0; robot < tracks.size(); robot++) {
                BattleLog.Track track = tracks.get(robot);
                for (int turn = 1; turn <= track.lastTurn() - (track.died() ? 1 : 0); turn++) {
                    states.add(new State(
                            round,
                            turn,
                            robot,
                            track.x()[turn],
                            track.y()[turn],
                            track.heading()[turn],
                            track.velocity()[turn],
                            track.energy()[turn]));
                }
            }
        }
        return states;
    }

    private List<BattleLog.Round> rounds() {
        return log == null ? List.of() : log.rounds();
    }

    public static BattleOutcome failure(Status status, String problem) {
        return failure(status, problem, UNKNOWN);
    }

    static BattleOutcome failure(Status status, String problem, int culprit) {
        return new BattleOutcome(status, problem, culprit, List.of(), null, 0);
    }

    /** The same battle, found not to count. */
    public BattleOutcome rejected(Status reason, String explanation, int robot) {
        return new BattleOutcome(reason, explanation, robot, robots, log, seconds);
    }
}
