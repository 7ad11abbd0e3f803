package hardpoint.lab.cli;

import ch.qos.logback.classic.LoggerContext;
import com.google.common.collect.Sets;
import com.sun.jna.Function;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.ConsoleLogging;
import hardpoint.lab.Json;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.slf4j.LoggerFactory;

/** Runs one command after another in one JVM, each in its own working folder. It ends when its input does. */
public final class WarmLabMain {
    /** One line of input. The command has ended when its exit code is in the file, or when this process has. */
    public record Request(String folder, List<String> arguments, String exitCodeFile) {}

    private static final long THREAD_END_MILLIS = 500;

    private WarmLabMain() {}

    public static void main(String[] none) throws Exception {
        System.setOut(System.err);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Request request = Json.read(line, Request.class);
            changeFolder(request.folder());
            Set<Thread> earlier = Thread.getAllStackTraces().keySet();
            int exitCode = run(request.arguments().toArray(String[]::new));
            if (leftSomethingRunning(earlier)) {
                System.exit(exitCode);
            }
            UserFiles.writeText(Path.of(request.exitCodeFile()), Integer.toString(exitCode));
        }
        System.exit(0);
    }

    private static int run(String[] arguments) {
        // The log remembers which stack traces it has shown.
        LoggerContext logging = (LoggerContext) LoggerFactory.getILoggerFactory();
        logging.reset();
        new ConsoleLogging().configure(logging);

        StandardOutput results = new StandardOutput();
        PluginExitGuard guard = PluginExitGuard.install();
        int exitCode = Main.commandLine().setOut(results.writer()).execute(arguments);
        guard.remove();
        return results.finish(exitCode);
    }

    /** Java has no call for this, and each of its two file APIs keeps a copy of the folder's name. */
    private static void changeFolder(String folder) throws IOException, IllegalAccessException {
        if (Function.getFunction("c", "chdir").invokeInt(new Object[] {folder}) != 0) {
            throw new IOException("cannot enter " + folder);
        }
        FieldUtils.writeField(
                FileSystems.getDefault(), "defaultDirectory", folder.getBytes(StandardCharsets.UTF_8), true);
        for (Field field : File.class.getDeclaredFields()) {
            if (field.getType().getName().equals("java.io.FileSystem")) {
                FieldUtils.writeField(FieldUtils.readStaticField(field, true), "userDir", folder, true);
            }
        }
        System.setProperty("user.dir", folder);
    }

    /** A command may count on the end of its process to stop a thread or a worker. */
    private static boolean leftSomethingRunning(Set<Thread> earlier) throws InterruptedException {
        for (Thread thread : Sets.difference(Thread.getAllStackTraces().keySet(), earlier)) {
            if (thread.getState() == Thread.State.RUNNABLE) {
                thread.join(THREAD_END_MILLIS);
                if (thread.getState() == Thread.State.RUNNABLE) {
                    return true;
                }
            }
        }
        return ProcessHandle.current().children().findAny().isPresent();
    }
}
