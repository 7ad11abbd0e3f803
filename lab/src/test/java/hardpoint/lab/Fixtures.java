package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.worker.BattleRequest;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Real plugin and robot JARs, compiled from a few lines of source. */
final class Fixtures {
    static final String PLUGIN_IMPORTS =
            "package fixture; import hardpoint.api.*; import jakarta.inject.*; import java.util.*;"
                    + " import org.pf4j.Extension; import org.slf4j.*;\n";
    static final WorkerJava WORKER_JAVA = WorkerJava.find();
    private static final Pattern TYPE = Pattern.compile("public (?:final )?(?:class|interface) (\\w+)");

    private Fixtures() {}

    static Catalog shipped() {
        return Catalog.load(List.of(InstallPaths.locate().plugins()));
    }

    static Loadout loadout(String name) {
        return new LoadoutFiles(InstallPaths.locate().config()).load(name, shipped());
    }

    /** The tests' robots are trusted, so they also fight where there is no sandbox. */
    static WorkerPool pool(Engine.Mode mode) {
        Engine engine =
                new Engine(InstallPaths.locate(), Optional.empty(), mode, OptionalInt.empty(), WORKER_JAVA, true);
        return new WorkerPool(engine, 2, List.of(), Duration.ofSeconds(60));
    }

    static void assumeSandbox() {
        assumeTrue(WORKER_JAVA.sandbox(), "this needs Robocode's sandbox, and so an installed JDK from 17 to 23");
    }

    /** The embedded engine, laid out as a Robocode install is. */
    static Path install(Path folder) {
        for (Path jar : UserFiles.list(InstallPaths.locate().engine(), ".jar")) {
            String name = jar.getFileName().toString().replaceFirst("robocode\\.api.*", "robocode.jar");
            UserFiles.write(folder.resolve("libs").resolve(name), out -> Files.copy(jar, out));
        }
        return folder;
    }

    static Robot sample(String name) {
        return new RobotFinder(InstallPaths.locate().samples(), List.of())
                .find(name)
                .orElseThrow();
    }

    /** A class named Omitted is compiled, but left out of the JAR. */
    static Path plugin(Path folder, String id, String api, String... sources) throws IOException {
        Path classes = compile(folder, PLUGIN_IMPORTS, sources);
        Files.deleteIfExists(classes.resolve("fixture/Omitted.class"));
        Path manifest = Files.writeString(
                classes.resolveSibling("manifest"),
                "Plugin-Id: " + id + "\nPlugin-Version: 1.0.0\nHardpoint-Api: " + api + "\n");
        return jar(folder.resolve(id + ".jar"), classes, "--manifest", manifest.toString());
    }

    /** An advanced robot named fixture.NAME with these members. */
    static Path robot(Path folder, String name, String version, String members) throws IOException {
        Path classes = classes(folder, "public class " + name + " extends robocode.AdvancedRobot {" + members + "}");
        describe(classes, name, version);
        return jar(folder.resolve(name + ".jar"), classes);
    }

    /** Compiles classes of the package fixture into a new folder. */
    static Path classes(Path folder, String... sources) throws IOException {
        return compile(folder, "package fixture;", sources);
    }

    /** Writes the properties file of the robot fixture.NAME. */
    static void describe(Path classes, String name, String version) throws IOException {
        Properties properties = new Properties();
        properties.setProperty("robot.classname", "fixture." + name);
        properties.setProperty("robot.version", version);
        try (OutputStream out = Files.newOutputStream(classes.resolve("fixture/" + name + ".properties"))) {
            properties.store(out, null);
        }
    }

    /** A short battle that repeats, the challenger first. */
    static BattleRequest request(int rounds, boolean keepData, Robot... robots) {
        return new BattleRequest(
                Stream.of(robots).map(Robot::entrant).toList(),
                new BattleRequest.Rules(rounds, 800, 600, false),
                1L,
                keepData,
                BattleRequest.Detail.SCORES);
    }

    static Path compile(Path folder, String header, String... sources) throws IOException {
        Path work = Files.createTempDirectory(folder, "fixture");
        Path classes = work.resolve("classes");
        String classPath = UserFiles.list(Cli.HOME.resolve("lib"), ".jar").stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(List.of(
                "--release",
                "17",
                "-processor",
                "org.pf4j.processor.ExtensionAnnotationProcessor",
                "-cp",
                classPath,
                "-d",
                classes.toString()));
        for (String source : sources) {
            String type =
                    TYPE.matcher(source).results().findFirst().orElseThrow().group(1);
            arguments.add(Files.writeString(work.resolve(type + ".java"), header + source)
                    .toString());
        }
        run("javac", arguments);
        return classes;
    }

    static Path jar(Path jar, Path classes, String... options) {
        run(
                "jar",
                Stream.of(
                                List.of("--create", "--file", jar.toString()),
                                List.of(options),
                                List.of("-C", classes.toString(), "."))
                        .flatMap(List::stream)
                        .toList());
        return jar;
    }

    private static void run(String tool, List<String> arguments) {
        StringWriter log = new StringWriter();
        int exit = ToolProvider.findFirst(tool)
                .orElseThrow()
                .run(new PrintWriter(log), new PrintWriter(log), arguments.toArray(String[]::new));
        assertThat(exit).as(log.toString()).isZero();
    }
}
