package hardpoint.worker.log;

import java.io.Serializable;
import java.util.List;

/**
 * A whole battle as the engine had it. Recordings store it under these field names. Rounds and turns count from 0, as
 * in the robot API, and a robot is known by its place in {@code robots}.
 */
public record BattleLog(int width, int height, List<Participant> robots, List<Round> rounds) implements Serializable {
    /**
     * One robot on the field.
     *
     * @param side 0 for the challenger, then one number for each opponent; the members of a team share theirs
     */
    public record Participant(String name, int side, boolean sentry) implements Serializable {}

    /**
     * One round. Nothing counts after the turn that decides it, so only the console goes further.
     *
     * @param tracks one for each robot
     * @param bullets in the order of firing
     */
    public record Round(
            int lastTurn, List<Track> tracks, List<Bullet> bullets, List<Points> points, List<ConsoleLine> console)
            implements Serializable {}

    /**
     * One robot's state on each turn, from 0 to the turn of its death or the last of the round.
     *
     * @param wallHits the turns on which it drove into a wall
     * @param rams the turns on which it drove into another robot
     * @param skippedTurns the turns for which it gave no orders in time
     */
    public record Track(
            double[] x,
            double[] y,
            double[] heading,
            double[] velocity,
            double[] energy,
            double[] gunHeading,
            double[] gunHeat,
            double[] radarHeading,
            boolean died,
            List<Integer> wallHits,
            List<Integer> rams,
            List<Integer> skippedTurns)
            implements Serializable {
        public int lastTurn() {
            return x.length - 1;
        }
    }

    /** What ended a bullet. */
    public enum BulletEnd {
        HIT_ROBOT,
        HIT_BULLET,
        HIT_WALL,
        ROUND_ENDED
    }

    /**
     * One bullet. On turn t it is {@code t - fireTime} steps from where it left.
     *
     * @param fireTime the turn on which the shot was ordered
     * @param victim the robot that it hit, or -1
     */
    public record Bullet(
            int owner,
            int fireTime,
            double x,
            double y,
            double heading,
            double power,
            int endTime,
            BulletEnd end,
            int victim)
            implements Serializable {}

    /** The parts of Robocode's score. */
    public enum ScorePart {
        BULLET_DAMAGE,
        BULLET_KILL_BONUS,
        RAM_DAMAGE,
        RAM_KILL_BONUS,
        SURVIVAL,
        LAST_SURVIVOR_BONUS
    }

    /** A change in one robot's score. It is negative when the engine voids a disabled robot's round. */
    public record Points(int turn, int robot, ScorePart part, double amount) implements Serializable {}

    /** What one robot printed during one turn, which may be several lines. */
    public record ConsoleLine(int turn, int robot, String text) implements Serializable {}

    /** One side's score, before the engine rounds it to a whole number. */
    public double score(int side) {
        return rounds.stream()
                .flatMap(round -> round.points.stream())
                .filter(points -> robots.get(points.robot).side == side)
                .mapToDouble(Points::amount)
                .sum();
    }
}
