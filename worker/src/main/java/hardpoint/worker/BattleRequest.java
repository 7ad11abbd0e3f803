package hardpoint.worker;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One battle for a worker to run.
 *
 * @param seed makes the engine's own randomness repeat; null leaves it random
 * @param keepData whether robots find the files that they saved in this worker's earlier battles
 */
public record BattleRequest(
        List<RobotJar> entrants, Rules rules, @Nullable Long seed, boolean keepData, Detail detail)
        implements Serializable {
    /** @param digest identifies the JAR's contents */
    public record RobotJar(String className, String jar, String digest) implements Serializable {}

    /** What differs between kinds of battle. Cooling and inactivity are always RoboRumble's. */
    public record Rules(int rounds, int width, int height, boolean hideNames) implements Serializable {
        public Rules withRounds(int count) {
            return new Rules(count, width, height, hideNames);
        }
    }

    /** How much to bring back. Each level includes those before it. */
    public enum Detail {
        SCORES,
        BULLETS,
        EVERY_TURN
    }
}
