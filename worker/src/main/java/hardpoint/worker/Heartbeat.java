package hardpoint.worker;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A worker's sign of life.
 *
 * @param turns played since it started
 * @param suspect the robot that a slow battle is waiting for
 */
public record Heartbeat(long turns, @Nullable Suspect suspect) implements Serializable {
    /** Slower than this, a robot is sitting out the turn limit every turn. */
    public static final int MIN_TURNS_A_SECOND = 15;

    /** The heartbeat a second later. */
    Heartbeat next(long turnsNow, RobotThreads robots) {
        return new Heartbeat(
                turnsNow,
                turnsNow - turns < MIN_TURNS_A_SECOND ? robots.busy(suspect).orElse(null) : null);
    }
}
