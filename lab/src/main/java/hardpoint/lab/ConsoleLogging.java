package hardpoint.lab;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.slf4j.Logger;

/** Sends logs to standard error. It is code, since reading Logback's XML would slow every command's start. */
public final class ConsoleLogging extends ContextAwareBase implements Configurator {
    private static final Pattern FRAMES = Pattern.compile("(?:\\R\\tat .*)++");
    private static final String KERNEL_LOGGER = "hardpoint";

    @Override
    public ExecutionStatus configure(LoggerContext logging) {
        AppenderBase<ILoggingEvent> console = new AppenderBase<>() {
            private final Set<String> shownFrames = new HashSet<>();

            @Override
            protected void append(ILoggingEvent event) {
                // A part with a fault fails in battle after battle.
                System.err.println(FRAMES.matcher(text(event))
                        .replaceAll(frames -> shownFrames.add(withoutLambdaClasses(frames.group()))
                                ? "$0"
                                : " (stack trace as above)"));
            }
        };
        console.setContext(logging);
        console.start();
        logging.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(console);
        logging.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.INFO);
        // The assembly reports what PF4J would only log.
        logging.getLogger("org.pf4j").setLevel(Level.OFF);
        // SQLite logs a stack trace for each failure that it also throws.
        logging.getLogger("org.sqlite").setLevel(Level.OFF);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    private static String text(ILoggingEvent event) {
        IThrowableProxy cause = event.getThrowableProxy();
        if (cause == null) {
            return event.getFormattedMessage();
        }
        // The kernel logs a benched part, whose stack trace the command then prints as a PartFailure.
        return event.getLoggerName().equals(KERNEL_LOGGER) && event.getLevel().equals(Level.ERROR)
                ? event.getFormattedMessage() + ": " + cause.getClassName()
                : event.getFormattedMessage() + "\n" + ThrowableProxyUtil.asString(cause);
    }

    /** Their names differ from battle to battle. */
    private static String withoutLambdaClasses(String frames) {
        return frames.replaceAll("\\$\\$Lambda.*", "");
    }
}
