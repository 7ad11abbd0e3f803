package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.cli.Main;
import hardpoint.lab.pool.WorkerPool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;

/** Runs commands as a user would, from a folder of the test's own. */
record Cli(Path folder) {
    static final Path HOME = Path.of(System.getProperty("hardpoint.home"));
    static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final String TRUST = "--no-sandbox";
    private static final WarmLab WARM_LAB = new WarmLab();

    record Result(int exit, String out, String err) {
        Result succeeded() {
            assertThat(exit).as(out + err).isZero();
            return this;
        }

        /** The error, which must be all that was printed, with no stack trace. */
        String refusal() {
            assertThat(exit).as(out + err).isEqualTo(1);
            assertThat(out).isEmpty();
            assertThat(err).doesNotContain("\tat ");
            return err.strip();
        }

        Path lastLine() {
            return Path.of(
                    succeeded().out.lines().reduce((first, second) -> second).orElseThrow());
        }

        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    /** A start of the installed launcher, for a test that needs a process or an environment of its own. */
    ProcessBuilder command(String... arguments) {
        List<String> words = trusting(arguments);
        words.add(0, HOME.resolve("hardpoint").toString());
        return in(words);
    }

    /** The tests' robots are trusted, so they also fight where there is no sandbox. */
    private static List<String> trusting(String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        if (!Fixtures.WORKER_JAVA.sandbox() && !words.isEmpty() && !words.contains(TRUST) && fights(words.get(0))) {
            words.add(1, TRUST);
        }
        return words;
    }

    private static boolean fights(String name) {
        CommandLine command = Main.commandLine().getSubcommands().get(name);
        return command != null && command.getCommandSpec().findOption(TRUST) != null;
    }

    ProcessBuilder in(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // A test's battles end before the optimising compiler has repaid its work.
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        builder.environment().merge("PATH", HOME.toString(), (path, home) -> home + File.pathSeparator + path);
        return builder;
    }

    /** Runs a command in the lab that stays up, which costs a fraction of a start of the launcher. */
    Result run(String... arguments) throws Exception {
        List<String> words = trusting(arguments);
        Optional<Result> warm = WARM_LAB.run(folder, words);
        return warm.isPresent() ? withoutNotices(warm.get(), words) : run(command(arguments));
    }

    Result run(ProcessBuilder command) throws Exception {
        Path out = Files.createTempFile(folder, "out", ".log");
        Path err = Files.createTempFile(folder, "err", ".log");
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        boolean ended = process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        process.destroyForcibly();
        assertThat(ended).as("%s ended", command.command()).isTrue();
        return withoutNotices(
                new Result(process.exitValue(), Files.readString(out), Files.readString(err)), command.command());
    }

    /** Leaves out what only the tests' own options cause. */
    private static Result withoutNotices(Result result, List<String> command) {
        String errors = result.err.replaceAll("(?m)^Picked up JAVA_TOOL_OPTIONS: .*\\R", "");
        if (command.contains(TRUST)) {
            errors = errors.replaceAll("(?m)^" + WorkerPool.NO_SANDBOX_NOTICE + ".*\\R", "");
        }
        return new Result(result.exit, result.out, errors);
    }

    String write(String name, String text) {
        UserFiles.writeText(folder.resolve(name), text);
        return name;
    }
}
