package hardpoint.lab.store;

import hardpoint.worker.BattleOutcome;
import java.util.Locale;

/**
 * A battle that does not count, as the store keeps it and {@code --json} prints it.
 *
 * @param patience the seconds that the battle was allowed to stand still
 * @param repeat what follows the robot in the command that fights it again
 */
public record Failure(
        String robot,
        String opponent,
        BattleOutcome.Status status,
        String problem,
        boolean challengerAtFault,
        long patience,
        String repeat) {
    /** Playing the challenger's own failures again until they pass would flatter it. Only more patience can mend one. */
    public boolean isFinal(long patienceNow) {
        return challengerAtFault && !(status == BattleOutcome.Status.HUNG && patienceNow > patience);
    }

    @Override
    public String toString() {
        String kind = status == BattleOutcome.Status.PART_BENCHED
                ? "part failed"
                : status.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return robot + " against " + opponent + ": " + kind + ": " + problem;
    }
}
