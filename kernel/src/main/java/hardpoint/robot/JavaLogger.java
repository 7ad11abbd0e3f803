package hardpoint.robot;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * Replaces {@code java.util.logging.Logger}, which the sandbox forbids and libraries such as Guava use. The assembly
 * points every call in a robot here, and refuses a call to a method that this class lacks.
 */
public final class JavaLogger {
    /** Replaces {@code java.util.logging.Level}. */
    public enum Level {
        ALL,
        FINEST,
        FINER,
        FINE,
        CONFIG,
        INFO,
        WARNING,
        SEVERE,
        OFF
    }

    private final Logger console;

    private JavaLogger(String name) {
        console = ConsoleLoggerFactory.getLogger(name);
    }

    public static JavaLogger getLogger(String name) {
        return new JavaLogger(name);
    }

    public boolean isLoggable(Level level) {
        return level == Level.INFO || level == Level.WARNING || level == Level.SEVERE;
    }

    public void log(Level level, String message) {
        log(level, message, null);
    }

    public void log(Level level, String message, @Nullable Throwable fault) {
        if (level == Level.SEVERE) {
            console.error(message, fault);
        } else if (level == Level.WARNING) {
            console.warn(message, fault);
        } else if (level == Level.INFO) {
            console.info(message, fault);
        }
    }
}
