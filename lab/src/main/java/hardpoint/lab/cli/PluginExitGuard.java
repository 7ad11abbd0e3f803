package hardpoint.lab.cli;

import java.util.Arrays;
import java.util.List;

/** Turns a plugin's {@code System.exit} into a failure. Left alone, it could end a command silently with code 0. */
final class PluginExitGuard {
    private volatile boolean commandRunning = true;

    private PluginExitGuard() {}

    static PluginExitGuard install() {
        PluginExitGuard guard = new PluginExitGuard();
        Runtime.getRuntime().addShutdownHook(new Thread(guard::onShutdown));
        return guard;
    }

    void remove() {
        commandRunning = false;
    }

    /** A signal such as Ctrl-C does not pass through {@code Runtime.exit}, and so keeps its own exit code. */
    private void onShutdown() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            List<StackTraceElement> callers =
                    Arrays.stream(stack).dropWhile(frame -> !isExit(frame)).toList();
            if (commandRunning && !callers.isEmpty()) {
                System.err.println("a plugin called System.exit, so there is no result:");
                callers.forEach(frame -> System.err.println("\tat " + frame));
                Runtime.getRuntime().halt(Main.BATTLES_FAILED);
            }
        }
    }

    private static boolean isExit(StackTraceElement frame) {
        return "java.lang.Runtime.exit".equals(frame.getClassName() + "." + frame.getMethodName());
    }
}
