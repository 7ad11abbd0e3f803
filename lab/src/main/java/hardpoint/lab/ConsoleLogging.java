package hardpoint.lab;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import org.slf4j.Logger;

/** Sends logs to standard error. It is code, since reading Logback's XML would slow every command's start. */
public final class ConsoleLogging extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext logging) {
        AppenderBase<ILoggingEvent> console = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                String cause = event.getThrowableProxy() == null
                        ? ""
                        : "\n" + ThrowableProxyUtil.asString(event.getThrowableProxy());
                System.err.println(event.getFormattedMessage() + cause);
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
}
