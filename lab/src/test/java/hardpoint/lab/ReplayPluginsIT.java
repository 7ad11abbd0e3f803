package hardpoint.lab;

import static hardpoint.lab.ShortRecordings.replayMovement;
import static hardpoint.lab.ShortRecordings.tune;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.GunReplay;
import hardpoint.lab.replay.GunScores;
import hardpoint.lab.replay.MemoryTrainer;
import hardpoint.lab.replay.PluginLoader;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.tune.TuningResult;
import hardpoint.lab.watch.BattleData;
import hardpoint.lab.watch.Moment;
import hardpoint.lab.watch.Painting;
import hardpoint.lab.watch.RelivedBattle;
import hardpoint.lab.watch.Reliver;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.Plan;
import hardpoint.recording.RecordingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Authors' plugins outside the engine: their faults, their static fields and their settings. */
class ReplayPluginsIT {
    private static final String SETTINGS = """
            public record Settings(@Setting(byDefault = "0.3", min = 0, max = 2, meaning = "m") double share) {}
            """;
    private static final String LEAD =
            "wave.bearing() + share * wave.direction() * Math.asin(wave.lateralSpeed() / wave.speed())";

    @TempDir
    private static Path folder;

    private static PluginLoader plugins;
    private static GunReplay guns;

    @BeforeAll
    static void recordAndCompile() throws Exception {
        ShortRecordings.record(folder);
        String observer = "int seen; public void observe(World world) { seen++; }";
        Fixtures.plugin(
                folder,
                "guns",
                "1",
                gun("lead", "", "", LEAD),
                gun("watching", ", Observer", observer, "seen == 0 ? Double.NaN : " + LEAD),
                "@Singleton " + gun("single", ", Observer", observer, "seen == 0 ? Double.NaN : " + LEAD),
                gun("throwing", "", "public void learn(Visit visit) { throw new ArithmeticException(); }", LEAD),
                gun("nan", "", "", "Double.NaN"),
                gun("erring", "", "public void learn(Visit visit) { throw new Error(); }", LEAD),
                gun("constructor", "", "final int broken = Integer.parseInt(\"x\");", LEAD),
                gun("initialiser", "", "static final int BROKEN = Integer.parseInt(\"x\");", LEAD),
                gun("exiting", "", "public void learn(Visit visit) { System.exit(0); }", LEAD),
                """
                @Extension @Id(value = "unsure", summary = "s") public class Unsure implements Forecaster {
                    public Drive drive(World world) { return Drive.STILL; }
                    public double chance(World world, Shot shot, Span span) { return Double.NaN; }
                }""");
        Fixtures.plugin(
                folder,
                "static",
                "1",
                "public class Library { static class Nested { static final List<Object> MADE = new ArrayList<>(); } }",
                gun(
                        "sticky",
                        "",
                        "final boolean first = Library.Nested.MADE.isEmpty(); { Library.Nested.MADE.add(1); }",
                        "first ? " + LEAD + " : Double.NaN"));
        // Checking plugins is slow, so the tests share one loadout's.
        Loadout all = loadout(
                "extends = 'classic'\nguns = ['throwing', 'nan', 'erring', 'constructor', 'initialiser', 'lead', 'sticky']");
        plugins = new PluginLoader(all);
        guns = new GunReplay(all);
    }

    private static String gun(String id, String interfaces, String members, String aim) {
        return """
                @Extension @Id(value = "%1$s", summary = "s") public class Gun_%1$s implements Gun%2$s {
                    %3$s %4$s final double share;
                    @Inject public Gun_%1$s(Settings settings) { share = settings.share(); }
                    public double aim(Wave wave) { return %5$s; }
                }""".formatted(id, interfaces.replace("Observer", "hardpoint.api.Observer"), SETTINGS, members, aim);
    }

    private static ShortRecordings recordings() {
        return new ShortRecordings(new Cli(folder), Recording.filesAt(folder.resolve("recordings")));
    }

    private static Loadout loadout(String toml) {
        return recordings().loadout(toml, folder.resolve("guns.jar"), folder.resolve("static.jar"));
    }

    private static Loadout withGun(String id) {
        return loadout("extends = 'classic'\nguns = ['" + id + "']");
    }

    @ParameterizedTest
    @ValueSource(strings = {"throwing", "nan", "erring", "constructor", "initialiser"})
    void aGunThatFailsGivesNoResult(String id) {
        Plan plan = withGun(id).plan();
        Path file = recordings().files().get(0);

        assertFails(() -> guns.open(file).score(plan), id);
        assertFails(() -> GunScores.of(new Replayer(plan, plugins.newBattle()), Recording.read(file)), id);
    }

    @Test
    void aGunThatFailsGivesNoMemory() {
        Recording recording = Recording.read(recordings().files().get(0));
        assertFails(() -> new MemoryTrainer(withGun("throwing")).train(recording, Optional.empty()), "throwing");
    }

    @Test
    void aBattleInWhichAGunFailsIsPaintedToItsEnd() {
        RecordingFile recorded = Recording.read(recordings().files().get(0)).content();
        Path file = folder.resolve("failing.hpr");
        Loadout loadout = withGun("throwing");
        new Recording(new RecordingFile(
                        recorded.names(),
                        loadout.toToml(),
                        recorded.arena(),
                        recorded.seed(),
                        recorded.turnCount(),
                        recorded.turns(),
                        recorded.bullets()))
                .write(file, Recording.details(recordings().files().get(0)).orElseThrow());

        RelivedBattle battle = new Reliver(file).painted(loadout.catalog(), new Painting(0, 1));

        assertThat(battle.notes()).singleElement().asString().contains("throwing", "ArithmeticException");
        assertThat(BattleData.of(0, battle, Moment.START).rounds().get(1).layerBlocks())
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"throwing", "nan", "constructor"})
    void aGunThatFailsInALineupIsNamed(String id) {
        Loadout loadout = loadout("extends = 'champion'\nsettings.aims-linear.guns = ['" + id + "']");

        assertFails(() -> replayMovement(loadout, recordings().files()), "\"" + id + "\"");
    }

    @Test
    void aMovementThatPredictsNaNGivesNoResult() {
        Loadout loadout = loadout("extends = 'classic'\nmovement = 'unsure'");

        assertFails(() -> replayMovement(loadout, recordings().files()), "unsure");
    }

    private static void assertFails(Runnable work, String part) {
        assertThatThrownBy(work::run)
                .isInstanceOf(PartFailure.class)
                .hasMessageContainingAll(part, "in round ", ", turn ", "\tat ");
    }

    @Test
    void theCommandExitsWith3AndWritesNoLoadout() throws Exception {
        Cli cli = new Cli(folder);
        String loadout = cli.write("bad.toml", "extends = 'classic'\nguns = ['throwing']");

        Cli.Result result = cli.run("tune", loadout, "throwing", "--plugins", "guns.jar", "--recordings", "recordings");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("\"throwing\" failed in round 1, turn ", "Gun_throwing.java:");
        assertThat(folder.resolve("bad-tuned.toml")).doesNotExist();
    }

    @Test
    void whatTheBuildRefusesIsNotRun() {
        assertThatThrownBy(() -> new GunReplay(withGun("exiting")))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("Gun_exiting", "System.exit");
    }

    @Test
    void staticFieldsStartCleanInEveryBattleAndCandidate() {
        List<Path> files = recordings().files();

        for (Path file : files) {
            assertThat(guns.open(file).score(withGun("sticky").plan()).hitsOf("sticky"))
                    .isEqualTo(guns.open(file).score(withGun("lead").plan()).hitsOf("lead"));
        }
        // It would answer NaN from the second candidate on.
        assertThat(tune(withGun("sticky"), "sticky", files, 10).notes().get(0)).startsWith("Ran ");
    }

    /** Copies of the shipped JARs count as an author's, which are loaded again once a battle changes a static field. */
    @Test
    void shippedPluginsHaveOnlyConstantsAndSuchPluginsKeepTheirClasses() throws IOException {
        Path copies = Files.createDirectory(folder.resolve("copies"));
        for (Path jar : UserFiles.list(InstallPaths.locate().plugins(), ".jar")) {
            Files.copy(jar, copies.resolve(jar.getFileName()));
        }
        Loadout loadout = new LoadoutFiles(InstallPaths.locate().config())
                .load("champion", Catalog.load(List.of(copies)))
                .with(Map.of("guns", List.of("ensemble", "guess-factor", "neural-pair")));
        PluginLoader copied = new PluginLoader(loadout);
        Supplier<Class<?>> type =
                () -> ConstructorArguments.make(copied.newBattle(), Arena.STANDARD, 1, loadout.part("ensemble"))
                        .getClass();
        Class<?> before = type.get();

        new Replayer(loadout.plan(), copied.newBattle())
                .replay(Recording.read(recordings().files().get(0)), new Replayer.Watcher() {});

        assertThat(type.get()).isSameAs(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lead", "watching", "single"})
    void tuningFindsLinearAimAgainstARobotThatDrivesStraight(String id) {
        Loadout loadout = withGun(id);

        TuningResult result = tune(loadout, id, recordings().against("sample.Walls"), 60);

        assertThat(loadout.with(result.changes())
                        .part(id)
                        .settings()
                        .get(0)
                        .numbers()
                        .get(0))
                .isCloseTo(1, within(0.25));
        assertThat(result.notes().get(0)).matches("Ran (59|60) candidates.*");
        assertThat(result.gain().confirmsGain()).as("confirmed on one battle").isFalse();
    }
}
