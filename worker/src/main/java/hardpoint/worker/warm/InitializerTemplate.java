package hardpoint.worker.warm;

/**
 * The JVM's way to initialise a class, as code that can run again. It never runs here: {@link StaticsRewriter} copies
 * its members into each class that has static state, so it must keep to what the oldest class files allow.
 */
@SuppressWarnings({"unused", "NonFinalStaticField"})
final class InitializerTemplate {
    private static boolean begun;
    private static boolean failed;

    private InitializerTemplate() {}

    /** Small, so that the JIT compiler puts it in line. */
    public static void initialize() {
        if (!begun) {
            begin();
        }
    }

    private static void begin() {
        if (failed) {
            throw new NoClassDefFoundError("Could not initialize class");
        }
        begun = true;
        try {
            original();
        } catch (Throwable problem) {
            begun = false;
            failed = true;
            throw problem instanceof Error error ? error : new ExceptionInInitializerError(problem);
        }
    }

    /** Becomes the class's own static initialiser, after its superclass's. */
    private static void original() {}

    /** Gains an assignment for each static variable of the class. */
    private static void reset() {
        begun = false;
        failed = false;
    }
}
