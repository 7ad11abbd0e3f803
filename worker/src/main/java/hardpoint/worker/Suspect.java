package hardpoint.worker;

import java.io.Serializable;
import java.util.List;

/**
 * A robot that may be stuck.
 *
 * @param place its place in the request, or its team's
 * @param method where it is, or empty if that is in none of its own code
 */
public record Suspect(String robot, int place, String method) implements Serializable {
    static Suspect at(String robot, int place, StackTraceElement[] frames) {
        return new Suspect(robot, place, StuckCodeFinder.in(List.of(frames)).orElse(""));
    }

    /** The outcome of a battle that it spoiled, with what it did in words. */
    public BattleOutcome hung(String deed) {
        return BattleOutcome.failure(
                BattleOutcome.Status.HUNG, robot + (method.isEmpty() ? " " : ", in " + method + ", ") + deed, place);
    }
}
