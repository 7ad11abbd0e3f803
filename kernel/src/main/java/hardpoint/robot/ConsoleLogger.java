package hardpoint.robot;

import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/** Logs from INFO up to standard output, which the engine routes to the robot's console. */
final class ConsoleLogger extends LegacyAbstractLogger {
    private static final long serialVersionUID = 1;

    ConsoleLogger(String name) {
        this.name = name;
    }

    @Override
    protected void handleNormalizedLoggingCall(
            Level level,
            @Nullable Marker marker,
            String pattern,
            Object @Nullable [] arguments,
            @Nullable Throwable fault) {
        if (HardpointRobot.battleHasBegun()) {
            System.out.println(level + " " + name + ": " + MessageFormatter.basicArrayFormat(pattern, arguments));
            if (fault != null) {
                fault.printStackTrace(System.out);
            }
        }
    }

    @Override
    protected @Nullable String getFullyQualifiedCallerName() {
        return null;
    }

    @Override
    public boolean isTraceEnabled() {
        return false;
    }

    @Override
    public boolean isDebugEnabled() {
        return false;
    }

    @Override
    public boolean isInfoEnabled() {
        return true;
    }

    @Override
    public boolean isWarnEnabled() {
        return true;
    }

    @Override
    public boolean isErrorEnabled() {
        return true;
    }
}
