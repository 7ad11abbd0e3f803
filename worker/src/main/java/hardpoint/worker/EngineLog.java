package hardpoint.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import net.sf.robocode.io.Logger;
import org.jspecify.annotations.Nullable;

/** The engine's own messages about one battle. Unlike a robot's console, they are out of the robots' reach. */
final class EngineLog {
    /** A message that spoils the whole battle. */
    record Failure(BattleOutcome.Status status, String line) {}

    private static final Map<String, BattleOutcome.Status> FAILURES = Map.of(
            "has caused a security violation", BattleOutcome.Status.DISABLED_BY_SANDBOX,
            "Preventing ", BattleOutcome.Status.DISABLED_BY_SANDBOX,
            "could not be started or loaded", BattleOutcome.Status.FAILED_TO_LOAD,
            "Could not load robot", BattleOutcome.Status.FAILED_TO_LOAD,
            "OutOfMemoryError", BattleOutcome.Status.CUT_SHORT,
            "Exception running a battle round", BattleOutcome.Status.CUT_SHORT);
    /** While a round starts, the engine prints dots, and a message follows them on the same line. */
    private static final Pattern PROGRESS = Pattern.compile("^(Round \\d+ initializing)?\\.*");

    private static final String CAUSED_BY = "Caused by: ";

    // Robots' threads report errors too.
    private final Queue<String> errors = new ConcurrentLinkedQueue<>();
    private final List<String> unread = new ArrayList<>();
    private volatile @Nullable Failure failure;

    synchronized void addMessage(String message) {
        if (!message.isEmpty()) {
            for (String line : message.lines().toList()) {
                String text = PROGRESS.matcher(line).replaceFirst("");
                unread.add(text);
                lookForFailure(text);
            }
        }
    }

    void addError(String error) {
        errors.add(error);
        error.lines().forEach(this::lookForFailure);
    }

    private void lookForFailure(String line) {
        FAILURES.forEach((sign, status) -> {
            if (failure == null && line.contains(sign)) {
                failure = new Failure(status, line);
            }
        });
    }

    Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    /** The lines since the last call. Only the battle's thread may call it. */
    List<String> takeNewLines() {
        // The engine holds back what robots' threads log until its own thread logs something.
        Logger.logMessage("");
        synchronized (this) {
            List<String> lines = List.copyOf(unread);
            unread.clear();
            return lines;
        }
    }

    /** The innermost cause in the first error about a class. */
    Optional<String> loadError(String className) {
        return errors.stream()
                .filter(error -> error.contains(className) && !error.startsWith("Could not load robot"))
                .findFirst()
                .map(EngineLog::rootCause);
    }

    private static String rootCause(String error) {
        int cause = error.lastIndexOf(CAUSED_BY);
        String innermost = cause < 0 ? error : error.substring(cause + CAUSED_BY.length());
        return String.join(
                        " ",
                        innermost
                                .lines()
                                .takeWhile(line -> !line.startsWith("\tat "))
                                .toList())
                .replaceFirst("^Got an error with \\S+ ", "");
    }
}
