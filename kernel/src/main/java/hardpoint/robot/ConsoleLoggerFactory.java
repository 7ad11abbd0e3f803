package hardpoint.robot;

import org.slf4j.Logger;

/**
 * Stands in for SLF4J's {@code LoggerFactory}, whose service look-up the sandbox forbids. The assembly points every
 * call in a robot here.
 */
public final class ConsoleLoggerFactory {
    private ConsoleLoggerFactory() {}

    public static Logger getLogger(String name) {
        return new ConsoleLogger(name);
    }

    public static Logger getLogger(Class<?> owner) {
        return getLogger(owner.getName());
    }
}
