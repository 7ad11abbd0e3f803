package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Function;
import hardpoint.lab.cli.WarmLabMain;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A lab that stays up between the tests' commands, since most of a short command's time goes on starting Java. It has
 * the install's class path, and is replaced whenever a command ends it.
 */
final class WarmLab {
    private static final long POLL_MILLIS = 10;

    private final TempFolder files = new TempFolder();
    private final Path out = files.fresh();
    private final Path err = files.fresh();
    private final ReentrantLock inUse = new ReentrantLock();
    private Process process;

    /** Empty if it is busy with another thread's command. */
    Optional<Cli.Result> run(Path folder, List<String> arguments) throws Exception {
        if (!inUse.tryLock()) {
            return Optional.empty();
        }
        try {
            if (process == null || !process.isAlive()) {
                process = start();
            }
            Files.writeString(out, "");
            Files.writeString(err, "");
            int exitCode = send(new WarmLabMain.Request(
                    folder.toRealPath().toString(), arguments, files.fresh().toString()));
            return Optional.of(new Cli.Result(exitCode, Files.readString(out), Files.readString(err)));
        } finally {
            inUse.unlock();
        }
    }

    private int send(WarmLabMain.Request request) throws IOException, InterruptedException {
        Writer input = process.outputWriter(StandardCharsets.UTF_8);
        input.write(Json.write(request) + "\n");
        input.flush();
        Path exitCode = Path.of(request.exitCodeFile());
        long deadline = System.nanoTime() + Cli.PATIENCE.toNanos();
        try {
            while (!Files.exists(exitCode)) {
                if (process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    return process.exitValue();
                }
                assertThat(System.nanoTime() < deadline)
                        .as("%s ended", request.arguments())
                        .isTrue();
            }
        } finally {
            if (!Files.exists(exitCode)) {
                process.destroyForcibly().onExit().join();
            }
        }
        return Integer.parseInt(Files.readString(exitCode));
    }

    private Process start() throws IOException, URISyntaxException {
        Path start = Files.createDirectory(files.fresh());
        ProcessBuilder builder = new Cli(start)
                .in(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-XX:ReservedCodeCacheSize=200m",
                        "-Xms256m",
                        "--enable-native-access=ALL-UNNAMED",
                        "--add-opens=java.base/sun.nio.fs=ALL-UNNAMED",
                        "--add-opens=java.base/java.io=ALL-UNNAMED",
                        "-Dsun.misc.unsafe.memory.access=allow",
                        "-Djna.tmpdir=" + start,
                        "-Dhardpoint.home=" + Cli.HOME,
                        "-Dhardpoint.terminal=false",
                        "-cp",
                        String.join(
                                File.pathSeparator,
                                Cli.HOME + "/lib/*",
                                placeOf(WarmLabMain.class),
                                placeOf(Function.class)),
                        WarmLabMain.class.getName()));
        // Relative, so that it lies in each command's own folder.
        builder.environment().put("XDG_CACHE_HOME", "cache");
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder.redirectOutput(ProcessBuilder.Redirect.appendTo(out.toFile()))
                .redirectError(ProcessBuilder.Redirect.appendTo(err.toFile()))
                .start();
    }

    private static String placeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
