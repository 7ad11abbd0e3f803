package hardpoint.lab.remote;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.EvictingQueue;
import com.google.common.io.CountingInputStream;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command such as {@code srun} or {@code ssh}, which is read and written by the line, and ends with the lab. */
final class LauncherProcess {
    private static final Duration TIME_TO_END = Duration.ofSeconds(3);
    private static final int KEPT_LINES = 8;
    private static final int KEPT_COLUMNS = 300;
    private static final ThreadFactory DAEMONS =
            new ThreadFactoryBuilder().setDaemon(true).build();

    private static final Path SHELL = Path.of("/bin/sh");
    /**
     * A launcher that waits in a queue does not read its input, and so would not notice that the lab was killed. This
     * script does. Its pause lets a worker that is running end by itself, and clean up.
     */
    private static final String END_WITH_LAB = "trap '' INT HUP TERM; read -r _; sleep 2; kill \"$1\"";

    private final Process process;
    private final @Nullable Process watcher;
    private final CountingInputStream output;
    private final PrintWriter input;
    /** Writes, so that nobody else waits on a machine that has stopped reading. */
    private final Executor writer =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), DAEMONS);

    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final Queue<String> lastText = EvictingQueue.create(KEPT_LINES);
    private final Thread outputReader;
    private final Thread errorReader;

    LauncherProcess(List<String> command) throws IOException {
        process = new ProcessBuilder(command).start();
        try {
            watcher = Files.isExecutable(SHELL)
                    ? new ProcessBuilder(SHELL.toString(), "-c", END_WITH_LAB, "sh", Long.toString(process.pid()))
                            .redirectOutput(Redirect.DISCARD)
                            .redirectError(Redirect.DISCARD)
                            .start()
                    : null;
        } catch (IOException problem) {
            process.destroy();
            throw problem;
        }
        input = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
        output = new CountingInputStream(process.getInputStream());
        outputReader = read(output, lines::add);
        errorReader = read(process.getErrorStream(), this::keep);
    }

    private Thread read(InputStream stream, Consumer<String> receiver) {
        Thread thread = DAEMONS.newThread(() -> {
            try (BufferedReader in = new BufferedReader(new InputStreamReader(stream, StandardCharsets.UTF_8))) {
                for (String line = in.readLine(); line != null; line = in.readLine()) {
                    receiver.accept(line);
                }
            } catch (IOException problem) {
                keep(problem.toString());
            }
        });
        thread.start();
        return thread;
    }

    /** Waits up to a second. */
    Optional<String> nextLine() throws InterruptedException {
        return Optional.ofNullable(lines.poll(outputReader.isAlive() ? 1 : 0, TimeUnit.SECONDS));
    }

    boolean hasEnded() {
        return !outputReader.isAlive() && lines.isEmpty();
    }

    long bytesRead() {
        return output.getCount();
    }

    void send(String line) {
        writer.execute(() -> input.println(line));
    }

    /** Keeps a line for {@link #lastText}, without the codes that would steer a terminal. */
    synchronized void keep(String line) {
        if (!line.isBlank()) {
            lastText.add(Ascii.truncate(CharMatcher.javaIsoControl().replaceFrom(line, ' '), KEPT_COLUMNS, "..."));
        }
    }

    /** What it printed last, as indented lines to follow a message. */
    synchronized String lastText() {
        return lastText.stream().map(line -> "\n  " + line).collect(Collectors.joining());
    }

    /**
     * Ends it and whatever it started, and returns its exit code.
     *
     * @param readsInput whether closing its input should be enough
     */
    int stop(boolean readsInput) {
        List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        writer.execute(input::close);
        if (!(readsInput && awaitEnd(process.toHandle()))) {
            // Asked in this way, srun takes its job out of the queue.
            family.forEach(ProcessHandle::destroy);
            // One by one, since srun has a child that cancels the job once srun itself is killed.
            for (ProcessHandle member : family) {
                if (!awaitEnd(member)) {
                    member.destroyForcibly();
                }
            }
        }
        int exitCode = process.onExit().join().exitValue();
        if (watcher != null) {
            watcher.destroyForcibly();
        }
        Uninterruptibles.joinUninterruptibly(errorReader, TIME_TO_END);
        return exitCode;
    }

    private static boolean awaitEnd(ProcessHandle member) {
        return member.onExit()
                .thenApply(ended -> true)
                .completeOnTimeout(false, TIME_TO_END.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
