package hardpoint.worker;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One battle for a worker to run.
 *
 * @param seed makes the engine's own randomness repeat; null leaves it random
 * @param stoppedClock whether a Hardpoint robot's parts see no time pass, so that their choices repeat; needs a seed
 * @param keepData whether robots find the files that they saved in this worker's earlier battles
 */
public record BattleRequest(
        List<RobotJar> entrants,
        Rules rules,
        @Nullable Long seed,
        boolean stoppedClock,
        boolean keepData,
        Detail detail)
        implements Serializable {
    /** A battle that repeats exactly if it has a seed. */
    public BattleRequest(List<RobotJar> entrants, Rules rules, @Nullable Long seed, boolean keepData, Detail detail) {
        this(entrants, rules, seed, seed != null, keepData, detail);
    }

    /** Every robot, with each member of a team. */
    public List<RobotJar> robots() {
        return entrants.stream().flatMap(entrant -> entrant.robots().stream()).toList();
    }

    /**
     * A robot or a team.
     *
     * @param digest identifies the JAR's contents
     * @param members a team's robots, the leader first; empty for a single robot
     * @param own whether it was built from the user's own loadout
     */
    public record RobotJar(String className, String jar, String digest, List<RobotJar> members, boolean own)
            implements Serializable {
        public RobotJar(String className, String jar, String digest) {
            this(className, jar, digest, List.of(), false);
        }

        public List<RobotJar> robots() {
            return members.isEmpty() ? List.of(this) : members;
        }
    }

    /** What differs between kinds of battle. Cooling and inactivity are always RoboRumble's. */
    public record Rules(int rounds, int width, int height, boolean hideNames) implements Serializable {
        public Rules withRounds(int count) {
            return new Rules(count, width, height, hideNames);
        }
    }

    /** What to bring back besides the scores. */
    public enum Detail {
        SCORES,
        /** Each robot's {@link ConsoleText}, while the battle runs. */
        CONSOLE,
        /** The log of the whole battle. */
        LOG
    }
}
