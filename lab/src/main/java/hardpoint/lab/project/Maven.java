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
import org.apache.commons.lang3.SystemUtils;

/** Runs the user's Maven in a project, on this JDK and against this Hardpoint. */
public record Maven(Path project, InstallPaths home) {
    /** Maven would keep in these what a deleted or renamed source left behind. */
    private static final List<String> OUTPUTS =
            List.of("classes", "test-classes", "generated-sources", "maven-status", "kotlin-ic");

    public record Result(boolean succeeded, String output) {}

    public Result test() {
        return run(
                List.of(
                        "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                        "-Dorg.slf4j.simpleLogger.log.org.apache.maven.plugin.surefire=info",
                        "test"),
                Function.identity());
    }

    /** Only one command at a time runs Maven in a project, and the next waits until the result has been read. */
    <T> T run(List<String> arguments, Function<Result, T> reader) {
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
        String output = new String(maven.getInputStream().readAllBytes(), Charset.defaultCharset());
        boolean succeeded = maven.onExit().join().exitValue() == 0;
        // Some builds of Maven print colour codes even in batch mode, and all end a failure with general advice.
        return new Result(
                succeeded,
                output.replaceAll("\\e\\[[\\d;]*m", "")
                        .replaceFirst("(?s)(\\[ERROR] )?-> \\[Help 1].*", "")
                        .strip());
    }
}
