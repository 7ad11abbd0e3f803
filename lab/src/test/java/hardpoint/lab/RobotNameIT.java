package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.scaffold.PartKind;
import hardpoint.lab.scaffold.Scaffold;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A name that builds is one that Robocode lists and loads. */
class RobotNameIT {
    private static final Loadout CLASSIC = Fixtures.loadout("classic");
    /** Selecting a robot makes the engine load every class of it. */
    private static final String LISTER = """
            public class Lister {
                public static void main(String[] arguments) {
                    var engine = new robocode.control.RobocodeEngine(new java.io.File(arguments[0]));
                    for (var robot : engine.getLocalRepository()) {
                        for (var loaded : engine.getLocalRepository(robot.getNameAndVersion())) {
                            System.out.println("loads " + loaded.getNameAndVersion());
                        }
                    }
                    System.exit(0);
                }
            }""";

    @TempDir
    private Path folder;

    private static Loadout named(String name, String version) {
        return CLASSIC.with(Map.of("name", name, "version", version));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mine.classic.Sniper       | 1           | has ".class" in its file name
            mine.classy               | 1           | has ".class" in its file name
            mine.Sniper               | 1.0.classic | has ".class" in its file name
            Robocode.X                | 1           | in upper or lower case
            robocoder.X               | 1           | starts with "robocode"
            net.sf.robocodes.X        | 1           | starts with "net.sf.robocode"
            java.mine.X               | 1           | starts with "java."
            kotlin.X                  | 1           | starts with "kotlin."
            sun.misc.Unsafe           | 1           | belongs to the JDK
            mine.new.X                | 1           | must be a Java package and class
            hardpoint.generated.Parts | 1           | Hardpoint uses the package
            hardpoint.api.Gun         | 1           | two different classes are named hardpoint.api.Gun
            """)
    void aNameThatCannotWorkIsRefusedWithTheCause(String name, String version, String cause) {
        assertThatThrownBy(() -> Assembler.check(named(name, version)))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anUntouchedEngineLoadsOddNamesFromJarsUnderTheirOwnFileNames() throws Exception {
        Fixtures.assumeSandbox();
        List<String> names = List.of(
                "mine.Classic classic",
                "mine.properties.A 1.properties",
                "mine.team.B 1.team",
                "mine.jar.C 1.jar",
                "mine.zip.data.D 1.data",
                "mine.java.E 1.CLASS",
                "Robocoder.F 1..0.",
                "javaman.robocode.G_1 _2-",
                "sun.H 1.zip");
        for (String name : names) {
            String[] words = name.split(" ", 2);
            Assembler.build(named(words[0], words[1]), folder.resolve("robots"));
        }
        UserFiles.writeText(folder.resolve("config/robocode.properties"), "robocode.cpu.constant=100000000");
        Path lister = Files.writeString(folder.resolve("Lister.java"), LISTER);
        Path log = folder.resolve("log");

        new ProcessBuilder(
                        Fixtures.WORKER_JAVA.home().resolve("bin/java").toString(),
                        "-Djava.security.manager=allow",
                        "-Djava.awt.headless=true",
                        "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
                        "-cp",
                        InstallPaths.locate().engine() + File.separator + "*",
                        lister.toString(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();

        assertThat(Files.readAllLines(log))
                .containsAll(names.stream().map(name -> "loads " + name).toList());
    }

    @Test
    void aPluginInAPackageThatTheEngineReservesIsRefused() throws IOException {
        Catalog catalog = new ShadedPlugin(folder).fromJava("robocoder", PluginRobots.gun("odd", ""));

        assertThatThrownBy(() -> Assembler.check(PluginRobots.loadout("classic", catalog, "odd")))
                .hasMessage("plugin library: class robocoder.Godd must move to another package: Robocode never loads a"
                        + " class whose name starts with \"robocode\" from a robot's JAR");
    }

    @Test
    void aNewProjectGetsAPackageThatLoadsAndRobocodesApi() {
        new Scaffold(folder, InstallPaths.locate(), CLASSIC.catalog())
                .writeProjectFor(PartKind.GUN, "robocode-killer", "");

        assertThat(folder.resolve("src/main/java/myrobocodekillergun/RobocodeKillerGun.java"))
                .content()
                .startsWith("package myrobocodekillergun;");
        assertThat(folder.resolve(".hardpoint/pom.xml")).content().contains("robocode.api");
        assertThat(InstallPaths.locate().install().resolve("lib/robocode.api.jar"))
                .exists();
    }
}
