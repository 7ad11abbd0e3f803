package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssemblyIT {
    @TempDir
    private Path folder;

    private static String gun(String id, String members) {
        return "@Extension @Id(\"" + id + "\") public class Odd implements Gun {" + members + "}";
    }

    private static String aiming(String statements) {
        return gun("odd", "public double aim(Wave wave) { try {" + statements + "} catch (Exception e) {} return 0; }");
    }

    private Loadout loadout(String toml, Path... plugins) {
        Catalog catalog =
                Catalog.load(Stream.concat(Stream.of(InstallPaths.locate().plugins()), Stream.of(plugins))
                        .toList());
        return new LoadoutFiles(InstallPaths.locate().config())
                .load(
                        folder.resolve(new Cli(folder).write("odd.toml", "extends = 'classic'\n" + toml))
                                .toString(),
                        catalog);
    }

    private Path buildWith(String... sources) throws IOException {
        return Assembler.build(
                loadout("guns = ['odd']", Fixtures.plugin(folder, "odd-plugin", "1", sources)), folder.resolve("out"));
    }

    @Test
    void classicIsSmallRepeatableAndHoldsOnlyWhatItUses() throws Exception {
        Cli cli = new Cli(folder);
        Path jar = cli.run("build", "classic", "--out", "one").lastLine();
        assertThat(jar)
                .hasFileName("hardpoint.Classic_1.0.jar")
                .hasSameBinaryContentAs(
                        cli.run("build", "classic", "--out", "two").lastLine());
        assertThat(Files.size(jar)).isLessThan(300_000);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(
                            "hardpoint/plugins/dodging/StopAndGo.class",
                            "META-INF/licenses/slf4j/LICENSE.txt",
                            "META-INF/licenses/hardpoint/LICENSE")
                    .noneMatch(
                            name -> name.matches(".*(EnergyDodge|KdTree|google|RecordingRobot|slf4j/LoggerFactory).*"));
        }
    }

    @Test
    void aBadLoadoutLeavesNoJar() throws Exception {
        Cli cli = new Cli(folder);
        assertThat(cli.run("build", cli.write("bad.toml", "extends = 'clasic'"), "--out", "out")
                        .refusal())
                .isEqualTo(
                        "bad.toml:1: there is no loadout file or shipped loadout \"clasic\"; did you mean \"classic\"?");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void theAuthorsTextStaysText() throws IOException {
        String author = "Zoë \\u0041 \"x\"\nrobot.classname=evil";
        Path jar = Assembler.build(Fixtures.loadout("classic").with(Map.of("author", author)), folder);
        Properties properties = new Properties();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            properties.load(zip.getInputStream(zip.getEntry("hardpoint/Classic.properties")));
        }
        assertThat(properties)
                .containsEntry("robot.author.name", author)
                .containsEntry("robot.classname", "hardpoint.Classic");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "java.nio.file.Files.readString(null);|calls java.nio.file.Files.readString",
                "getClass().getResourceAsStream(\"x\");|calls java.lang.Class.getResourceAsStream",
                "getClass().getDeclaredField(\"x\");|calls java.lang.Class.getDeclaredField",
                "java.util.function.IntConsumer quit = System::exit;|calls java.lang.System.exit",
                "new java.io.PrintWriter(\"x\");|calls new java.io.PrintWriter",
                "ServiceLoader.load(Gun.class);|calls java.util.ServiceLoader.load",
                "robocode.util.Utils.getRandom();|calls robocode.util.Utils.getRandom",
                "new Omitted();|needs fixture.Omitted"
            })
    void whatTheSandboxForbidsIsRefusedByPluginClassAndCall(String statement, String cause) {
        assertThatThrownBy(() -> buildWith(aiming(statement), "public class Omitted {}"))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("plugin odd-plugin: class fixture.Odd " + cause);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@Inject public Odd(Runnable task) {}|No implementation for java.lang.Runnable was bound",
                "@Inject Arena arena;|only constructors are injected",
                "@Inject Odd() {}|the constructor of fixture.Odd must be public",
                "@Inject public Odd(Odd self) {}|needs itself",
                "public record S(@Setting(byDefault = \"x\", meaning = \"\") int n) {} @Inject public Odd(S s) {}|For input string: \"x\""
            })
    void whatCannotBeWiredIsRefused(String members, String cause) {
        assertThatThrownBy(() -> buildWith(gun("odd", members + " public double aim(Wave wave) { return 0; }")))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("fixture.Odd", cause);
    }

    @Test
    void aDuplicateIdAnotherApiAndABrokenJarAreErrors() throws IOException {
        String body = "public double aim(Wave wave) { return 0; }";
        Path twin = Fixtures.plugin(folder, "twin", "1", gun("head-on", body));
        Path future = Fixtures.plugin(folder, "future", "2", gun("odd", body));
        Path broken = Files.write(folder.resolve("broken.jar"), Arrays.copyOf(Files.readAllBytes(twin), 300));
        assertThatThrownBy(() -> loadout("", twin))
                .hasMessageContainingAll("two extensions have the id \"head-on\"", "twin.jar");
        assertThatThrownBy(() -> loadout("", future)).hasMessageContaining("future.jar was built for plugin API 2");
        assertThatThrownBy(() -> loadout("", broken)).hasMessageStartingWith("cannot open plugin " + broken);
    }

    @Test
    void twoDifferentClassesOfOneNameAreRefused() throws IOException {
        Path one = Fixtures.plugin(folder, "one", "1", gun("one", "public double aim(Wave wave) { return 1; }"));
        Path two = Fixtures.plugin(
                folder,
                "two",
                "1",
                "public class Odd {}",
                "@Extension @Id(\"two\") public class Two implements Gun { public double aim(Wave wave) { return new Odd().hashCode(); } }");
        assertThatThrownBy(() -> Assembler.build(loadout("guns = ['one', 'two']", one, two), folder))
                .hasMessage("two different classes are named fixture.Odd: in one and in two");
    }

    @Test
    void lineupsServicesLoggingAndFaultsWorkInTheSandbox() throws IOException {
        Path plugin = Fixtures.plugin(
                folder,
                "rich",
                "1",
                "public interface Lead extends org.pf4j.ExtensionPoint { double size(); }",
                "@Singleton public class Counter { public int made; }",
                """
                @Extension @Id("lead") public class FixedLead implements Lead {
                    public record Settings(@Setting(byDefault = "0.5", meaning = "") double size) {}
                    final double size;
                    @Inject public FixedLead(Settings settings, Counter counter) { size = settings.size(); counter.made++; }
                    public double size() { return size; }
                }""",
                """
                @Extension @Id("rich") public class Rich implements Gun {
                    public enum Mood { CALM, VERY_WILD }
                    public record Settings(
                        @Setting(byDefault = "lead", meaning = "") Lineup<Lead> leads,
                        @Setting(byDefault = "calm", meaning = "") Mood mood,
                        @Setting(byDefault = "1, 2", meaning = "") List<Double> numbers) {}
                    @Inject public Rich(Settings settings, Counter counter, Arena arena) {
                        List<Double> sizes = settings.leads().create().stream().map(Lead::size).toList();
                        LoggerFactory.getLogger(Rich.class).info("{} {} {} {} {}", sizes, counter.made, settings.mood(), settings.numbers(), arena.width());
                    }
                    public double aim(Wave wave) { throw new IllegalStateException("jammed"); }
                }""");
        Loadout loadout = loadout("""
                guns = ['rich', 'head-on']
                settings.rich = { leads = ['lead', 'long'], mood = 'very-wild' }
                settings.long = { plugin = 'lead', size = 0.75 }
                """, plugin);
        Robot robot = Robot.allIn(Assembler.build(loadout, folder)).get(0);
        BattleRequest.Rules rules = new BattleRequest.Rules(3, 800, 600, false);

        BattleOutcome outcome;
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB)) {
            outcome = pool.run(new BattleRequest(
                    List.of(robot.entrant(), Fixtures.sample("sample.Target").entrant()),
                    rules,
                    1L,
                    false,
                    BattleRequest.Detail.SCORES));
        }

        assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.PART_BENCHED);
        assertThat(outcome.robots().get(0).console())
                .containsOnlyOnce("INFO fixture.Rich: [0.5, 0.75] 2 VERY_WILD [1.0, 2.0] 800.0")
                .containsOnlyOnce("rich failed")
                .contains("jammed", "virtual guns", "> head-on");
        assertThat(outcome.robots().get(0).figures().firsts()).isEqualTo(3);
    }

    @Test
    void thePluginReferenceIsCurrent() throws Exception {
        assertThat(Files.readString(Cli.HOME.resolve("docs/plugin-reference.md")))
                .as("paste the output of: hardpoint plugins --markdown")
                .contains(new Cli(folder)
                        .run("plugins", "--markdown")
                        .succeeded()
                        .out()
                        .strip());
    }
}
