package hardpoint.worker;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds whose code a stuck thread is in. */
public final class StuckCodeFinder {
    private static final Pattern HOST = Pattern.compile(
            "(java|jdk|sun|robocode|net\\.sf\\.robocode|com\\.google|hardpoint\\.(api|kernel|plan|robot|memory|generated|lab|toolkit|worker))\\..*");

    private StuckCodeFinder() {}

    /** The innermost method of a plugin or robot. */
    public static Optional<String> in(List<StackTraceElement> frames) {
        return frames.stream()
                .filter(frame -> !HOST.matcher(frame.getClassName()).matches())
                .findFirst()
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + " at line " + frame.getLineNumber());
    }
}
