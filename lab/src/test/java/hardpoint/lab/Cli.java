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
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;

/** Runs the installed launcher as a user would, from a folder of the test's own. */
record Cli(Path folder) {
    static final Path HOME = Path.of(System.getProperty("hardpoint.home"));
    private static final String TRUST = "--no-sandbox";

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

    /** The tests' robots are trusted, so they also fight where there is no sandbox. */
    ProcessBuilder command(String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        if (!Fixtures.WORKER_JAVA.sandbox() && !words.isEmpty() && !words.contains(TRUST) && fights(words.get(0))) {
            words.add(1, TRUST);
        }
        words.add(0, HOME.resolve("hardpoint").toString());
        return in(words);
    }

    private static boolean fights(String name) {
        CommandLine command = Main.commandLine().getSubcommands().get(name);
        return command != null && command.getCommandSpec().findOption(TRUST) != null;
    }

    ProcessBuilder in(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().merge("PATH", HOME.toString(), (path, home) -> home + File.pathSeparator + path);
        return builder;
    }

    Result run(String... arguments) throws Exception {
        return run(command(arguments));
    }

    Result run(ProcessBuilder command) throws Exception {
        Path out = Files.createTempFile(folder, "out", ".log");
        Path err = Files.createTempFile(folder, "err", ".log");
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        boolean ended = process.waitFor(5, TimeUnit.MINUTES);
        process.destroyForcibly();
        assertThat(ended).as("%s ended", command.command()).isTrue();
        String errors = Files.readString(err);
        if (command.command().contains(TRUST)) {
            errors = errors.replaceAll("(?m)^" + WorkerPool.NO_SANDBOX_NOTICE + ".*\\R", "");
        }
        return new Result(process.exitValue(), Files.readString(out), errors);
    }

    String write(String name, String text) {
        UserFiles.writeText(folder.resolve(name), text);
        return name;
    }
}
