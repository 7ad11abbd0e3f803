package hardpoint.lab;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;

/** Sends logs to standard error. It is code, since reading Logback's XML would slow every command's start. */
public final class ConsoleLogging extends AppenderBase<ILoggingEvent> implements Configurator {
    private static final Pattern FRAMES = Pattern.compile("(?:\\R\\tat .*)++");
    private static final String KERNEL_LOGGER = "hardpoint";

    private final Set<String> shownFrames = new HashSet<>();

    @Override
    public ExecutionStatus configure(LoggerContext logging) {
        start();
        logging.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(this);
        logging.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.INFO);
        // What these log, often with a stack trace, the lab reports itself or does without.
        Stream.of("org.pf4j", "org.sqlite", "org.eclipse.jgit")
                .forEach(library -> logging.getLogger(library).setLevel(Level.OFF));
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** A part with a fault fails in battle after battle, so each stack trace is shown once. */
    @Override
    protected void append(ILoggingEvent event) {
        System.err.println(FRAMES.matcher(text(event))
                .replaceAll(frames -> isNew(frames.group()) ? "$0" : " (stack trace as above)"));
    }

    private static String text(ILoggingEvent event) {
        IThrowableProxy cause = event.getThrowableProxy();
        if (cause == null) {
            return event.getFormattedMessage();
        }
        // The kernel logs a failed part, whose stack trace the command then prints as a PartFailure.
        return event.getLoggerName().equals(KERNEL_LOGGER) && event.getLevel().equals(Level.ERROR)
                ? event.getFormattedMessage() + ": " + cause.getClassName()
                : event.getFormattedMessage() + "\n" + ThrowableProxyUtil.asString(cause);
    }

    /** The names of lambdas' classes differ from battle to battle. */
    private boolean isNew(String frames) {
        return shownFrames.add(frames.replaceAll("\\$\\$Lambda.*", ""));
    }
}
