package hardpoint.worker;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rounds in which a robot, or any member of a team, was put out of action by its own fault. An exception in an
 * event handler is none, since the engine catches it and the robot plays on.
 */
final class CrashLog {
    private static final String DISABLED = "disabled by the engine";
    private static final Pattern DISABLING_REASON = Pattern.compile("SYSTEM: Robot disabled: : (.+)");

    private final BitSet rounds = new BitSet();
    private String firstCause = "";

    /** @param alive false if the robot died in this turn; what it throws while dying costs it nothing */
    void read(List<String> engineLines, String robot, boolean alive, int round) {
        for (String line : engineLines) {
            cause(line, robot, alive).ifPresent(cause -> {
                firstCause = rounds.isEmpty() ? cause : firstCause;
                rounds.set(round);
            });
        }
    }

    private static Optional<String> cause(String line, String robot, boolean alive) {
        if (line.equals(robot + " has skipped too many turns.")) {
            return Optional.of(DISABLED + ": it skipped too many turns in a row");
        }
        if (!alive) {
            return Optional.empty();
        }
        if (line.equals("Robot disabled: " + robot)) {
            return Optional.of(DISABLED);
        }
        return List.of(robot + ": Exception: ", robot + ": Throwable: ").stream()
                .filter(line::startsWith)
                .findFirst()
                .map(prefix -> line.substring(prefix.length()));
    }

    boolean any() {
        return !rounds.isEmpty();
    }

    /** @param console has what the engine's log leaves out: why a robot was disabled, and where it threw */
    BattleOutcome.@Nullable Crashes result(String console) {
        if (rounds.isEmpty()) {
            return null;
        }
        boolean disabled = firstCause.equals(DISABLED);
        Matcher detail = (disabled ? DISABLING_REASON : Pattern.compile(Pattern.quote(firstCause) + "\\R\\t(at .+)"))
                .matcher(console);
        return new BattleOutcome.Crashes(
                rounds.cardinality(), firstCause + (detail.find() ? (disabled ? ": " : ", ") + detail.group(1) : ""));
    }
}
