package hardpoint.lab.project;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.InstallPaths;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;

/** Runs the user's Maven in a project, on this JDK and against this Hardpoint. */
public record Maven(Path project, InstallPaths home) {
    /** Maven would keep in these what a deleted or renamed source left behind. */
    private static final List<String> OUTPUTS =
            List.of("classes", "test-classes", "generated-sources", "maven-status", "kotlin-ic");

    private static final String LOG_LEVEL = "-Dorg.slf4j.simpleLogger.log.org.apache.maven.";
    /** How the compiler plugin logs its class path, and the shade plugin what it packs, but for the project's own JAR. */
    private static final Pattern LIBRARY =
            Pattern.compile("(?m)^\\[DEBUG] +(?:Processing JAR )?((?:/|\\w:)(?!.*\\btarget.[^/\\\\]*$).*\\.jar)$");

    public record Result(boolean succeeded, String output, List<String> libraries) {}

    public Result test() {
        return run(List.of(LOG_LEVEL + "plugin.surefire=info", "test"), Function.identity());
    }

    <T> T build(Function<Result, T> reader) {
        return run(
                List.of(
                        LOG_LEVEL + "plugin.compiler=debug",
                        LOG_LEVEL + "plugins.shade=debug",
                        "-Dmaven.test.skip",
                        "package"),
                reader);
    }

    /** Only one command at a time runs Maven in a project, and the next waits until the result has been read. */
    private <T> T run(List<String> arguments, Function<Result, T> reader) {
        ProjectRepository.fillIfUsed(project, home);
        Path target = project.resolve("target");
        try {
            UserFiles.createFolder(target);
            try (FileChannel lock = FileChannel.open(
                    target.resolve("hardpoint.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                for (Path output : OUTPUTS.stream().map(target::resolve).toList()) {
                    if (Files.exists(output)) {
                        MoreFiles.deleteRecursively(output, RecursiveDeleteOption.ALLOW_INSECURE);
                    }
                }
                return reader.apply(finish(start(arguments)));
            }
        } catch (IOException problem) {
            throw UserError.cannot("build in", target, problem);
        }
    }

    private Process start(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                SystemUtils.IS_OS_WINDOWS ? "mvn.cmd" : "mvn",
                "-B",
                "-Dstyle.color=never",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                // A pom without Hardpoint's parent finds the API through this property.
                "-Dhardpoint.home=" + home.install()));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(project.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        try {
            return builder.start();
        } catch (IOException problem) {
            throw new UserError(
                    "Maven is needed for the tests of " + project + ", and for a pom that adds libraries or plugins,"
                            + " but mvn is not on the PATH; install Maven",
                    problem);
        }
    }

    private static Result finish(Process maven) throws IOException {
        Thread stop = new Thread(() -> {
            maven.descendants().forEach(ProcessHandle::destroy);
            maven.destroy();
        });
        Runtime.getRuntime().addShutdownHook(stop);
        maven.getOutputStream().close();
        // Some builds of Maven print colour codes even in batch mode, and all end a failure with general advice.
        String output = new String(maven.getInputStream().readAllBytes(), Charset.defaultCharset())
                .replaceAll("\\e\\[[\\d;]*m", "");
        return new Result(
                maven.onExit().join().exitValue() == 0,
                output.replaceAll("(?m)^\\[DEBUG].*\\R(?:[^\\[\\n].*\\R)*+|(?s:(\\[ERROR] )?-> \\[Help 1].*)", "")
                        .strip(),
                LIBRARY.matcher(output)
                        .results()
                        .map(line -> line.group(1))
                        .distinct()
                        .toList());
    }
}
