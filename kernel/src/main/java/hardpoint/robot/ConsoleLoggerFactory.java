package hardpoint.robot;

import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.helpers.NOP_FallbackServiceProvider;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * Replaces SLF4J's {@code LoggerFactory}, whose service look-up the sandbox forbids. The assembly points every call in
 * a robot here.
 */
public final class ConsoleLoggerFactory {
    private ConsoleLoggerFactory() {}

    public static Logger getLogger(String name) {
        return new ConsoleLogger(name);
    }

    public static Logger getLogger(Class<?> owner) {
        return getLogger(owner.getName());
    }

    public static ILoggerFactory getILoggerFactory() {
        return ConsoleLogger::new;
    }

    /** SLF4J's {@code MarkerFactory} takes its markers from this. */
    public static SLF4JServiceProvider getProvider() {
        return new NOP_FallbackServiceProvider();
    }
}
