package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.ScriptedWorkers;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.specialize.PartPool;
import hardpoint.lab.specialize.Specialist;
import hardpoint.lab.specialize.VariantBuilder;
import hardpoint.lab.specialize.VariantFiles;
import hardpoint.lab.store.Store;
import hardpoint.robot.HardpointRobot;
import hardpoint.robot.RecordingRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

class SpecializeIT {
    private static final String BASE = "extends = 'classic'\nguns = ['linear', 'head-on']\n";
    /** Gives its turns to every recording. */
    private static BattleOutcome logged;

    private final TempFolder temp = new TempFolder();
    private final List<Path> plugins =
            new ArrayList<>(List.of(InstallPaths.locate().plugins()));
    private final Map<Class<?>, String> bases = new HashMap<>();
    private List<Path> written = List.of();
    private PartPool pool = PartPool.OWN;

    @TempDir
    private Path folder;

    @BeforeAll
    static void fightOneRealBattle() {
        try (WorkerPool workers = Fixtures.pool(Engine.Mode.LAB);
                TempFolder jars = new TempFolder()) {
            Loadout surfer =
                    Fixtures.loadout("classic").with(Map.of("guns", List.of("linear"), "movement", "wave-surfing"));
            logged = workers.run(new BattleRequest(
                    List.of(
                            Robot.build(surfer, RecordingRobot.class, jars).entrant(),
                            Fixtures.sample("sample.SpinBot").entrant()),
                    new BattleRequest.Rules(1, 800, 600, false),
                    1L,
                    false,
                    BattleRequest.Detail.LOG));
        }
    }

    @AfterEach
    void deleteTheRobots() {
        temp.close();
    }

    private VariantBuilder builder(String base) {
        Path file = folder.resolve(new Cli(folder).write("base.toml", base));
        return new VariantBuilder(
                new LoadoutFiles(InstallPaths.locate().config()),
                Catalog.load(plugins),
                file.toString(),
                pool,
                folder,
                temp);
    }

    /** The base takes the one share, whether it is recorded or not, and every variant the other. */
    private ScriptedWorkers scoring(double base, DoubleSupplier variant) {
        return new ScriptedWorkers(battle -> hasTable(battle) ? variant.getAsDouble() : base, logged);
    }

    private boolean hasTable(BattleRequest battle) {
        Class<? extends HardpointRobot> adapter =
                battle.detail() == BattleRequest.Detail.LOG ? RecordingRobot.class : HardpointRobot.class;
        String base = bases.computeIfAbsent(
                adapter,
                unused -> Robot.build(
                                Fixtures.loadout(folder.resolve("base.toml").toString()), adapter, temp)
                        .digest());
        return !base.equals(battle.entrants().get(0).digest());
    }

    private Specialist specialize(String base, ScriptedWorkers workers, int seconds, String... opponents) {
        List<Schedule.Pairing> league = Stream.of(opponents)
                .map(name -> new Schedule.Pairing(
                        List.of(Fixtures.sample(name)), "", new BattleRequest.Rules(1, 800, 600, false), 1))
                .toList();
        try (Store store = new Store(folder.resolve("results.db"))) {
            return Specialist.search(
                    builder(base),
                    workers.runner(store),
                    new Schedule("league", Scoring.PERCENT_SCORE, league),
                    Duration.ofSeconds(seconds),
                    workers);
        }
    }

    private Specialist specializeAndWrite(String base, ScriptedWorkers workers, int seconds, String... opponents) {
        Specialist found = specialize(base, workers, seconds, opponents);
        written = new VariantFiles(builder(base)).write(found, opponents.length > 1);
        return found;
    }

    @Test
    void aGainIsConfirmedAndWrittenAndTheSameCommandThenPlaysNothing() throws Exception {
        ScriptedWorkers workers = scoring(80, () -> 90);

        Specialist first = specializeAndWrite(BASE, workers, 70, "sample.SpinBot");
        int played = workers.played.size();

        assertThat(first.comparison().orElseThrow().inWords())
                .startsWith("In ordinary battles A is better than B by 10.00");
        assertThat(written.get(0)).content().contains("The gain is confirmed", "sample.SpinBot");
        assertThat(written.get(1)).content().contains("[opponents.\"sample.SpinBot\"]", "expect = ");
        assertThat(new Cli(folder).run("build", written.get(1).toString()).lastLine())
                .hasSameBinaryContentAs(written.get(2));
        assertThat(specialize(BASE, workers, 70, "sample.SpinBot").kept()).isEqualTo(first.kept());
        assertThat(workers.played).hasSize(played);
    }

    @Test
    void aLeadThatIsNotConfirmedIsNotHandedOver() throws Exception {
        Path edited = Files.writeString(folder.resolve("base-vs-sample.SpinBot.toml"), "# my own");
        Random noise = new Random(1);
        // The variants are lucky for as long as the search lasts.
        AtomicInteger lucky = new AtomicInteger(21);
        ScriptedWorkers workers = scoring(90, () -> lucky.getAndDecrement() > 0 ? 97 : 90 + noise.nextDouble(-8, 8));

        Specialist brief = specializeAndWrite(BASE, workers, 66, "sample.SpinBot");

        assertThat(brief.variants()).hasSize(1);
        assertThat(brief.comparison().orElseThrow().inWords()).matches("Undecided.* more battles, or \\d+ min\\.");
        assertThat(Fixtures.loadout(edited.toString()).plan())
                .isEqualTo(
                        Fixtures.loadout(folder.resolve("base.toml").toString()).plan());
        assertThat(UserFiles.list(folder, ".toml")).map(UserFiles::readText).contains("# my own");
    }

    @Test
    void aBudgetThatCannotConfirmIsSpentOnTheSearchAndSaysWhatItWouldTake() {
        ScriptedWorkers workers = scoring(80, () -> 90);

        Specialist found = specialize(BASE, workers, 11, "sample.SpinBot");

        assertThat(workers.played).hasSize(10);
        assertThat(found.kept()).isEmpty();
        assertThat(found.remarks()).singleElement().asString().matches("This budget cannot confirm.*--budget \\d+m.*");
    }

    @Test
    void aRunGoesOnWithNewOpponentsAndSpendsNothingMoreOnOneThatIsBeaten() {
        ScriptedWorkers workers =
                new ScriptedWorkers(battle -> opponentOf(battle).equals("sample.Fire") ? 99.5 : 60, logged);
        specialize(BASE, workers, 5, "sample.SpinBot");
        workers.played.clear();

        Specialist found = specialize(BASE, workers, 11, "sample.SpinBot", "sample.Fire");

        assertThat(workers.played).map(SpecializeIT::opponentOf).hasSize(6).containsOnlyOnce("sample.Fire");
        assertThat(found.remarks()).anyMatch(remark -> remark.contains("under one point"));
    }

    private static String opponentOf(BattleRequest battle) {
        return battle.entrants().get(1).className();
    }

    @Test
    void aChangedBaseStartsFromWhatTheOldOneShowed() {
        specialize(BASE, scoring(60, () -> 90), 16, "sample.SpinBot");

        Specialist changed =
                specialize(BASE + "version = '2'", new ScriptedWorkers(battle -> 60, logged), 1, "sample.SpinBot");

        assertThat(changed.variants())
                .singleElement()
                .satisfies(variant -> assertThat(variant.gain()).isGreaterThan(5));
    }

    @Test
    void memoryIsTrainedOnEachRecordingWhichThenGoes() {
        Specialist found = specializeAndWrite(
                "extends = 'classic'\nguns = ['linear']\nmovement = 'wave-surfing'",
                scoring(80, () -> 90),
                64,
                "sample.SpinBot");

        assertThat(found.variants().get(0).gains()).containsKey("memory");
        assertThat(Fixtures.loadout(written.get(1).toString())
                        .plan()
                        .variantFor("sample.SpinBot")
                        .orElseThrow()
                        .memory())
                .isNotEmpty();
        assertThat(UserFiles.list(UserFiles.list(folder.resolve("work"), "").get(0), ".hpr"))
                .isEmpty();
    }

    @Test
    void tryingOtherBinsDoesNotCostAGunWhatItHasLearned() {
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        Logger kernel = (Logger) LoggerFactory.getLogger("hardpoint");
        kernel.addAppender(log);
        try {
            specialize(
                    "extends = 'classic'\nguns = ['guess-factor']",
                    scoring(80, () -> 90),
                    64,
                    "sample.SpinBot",
                    "sample.Walls");
        } finally {
            kernel.detachAppender(log);
        }

        assertThat(log.list)
                .extracting(ILoggingEvent::getFormattedMessage)
                .isNotEmpty()
                .noneMatch(line -> line.startsWith("ignored what"));
    }

    @Test
    void theUsersPartsAreTriedAndShippedOnesOnlyWhenAskedFor() throws Exception {
        plugins.add(Fixtures.plugin(folder, "weave", "1", """
            @Extension @Id("weave") public class Weave implements Movement {
                public Drive drive(World world) { return Drive.STILL; }
            }"""));
        specialize(BASE, scoring(50, () -> 50), 20, "sample.Fire");
        Path notes = UserFiles.list(folder.resolve("work"), "").get(0).resolve("notes.json");
        assertThat(notes).content().contains("weave").doesNotContain("wave-surfing", "extends");

        pool = PartPool.SHIPPED_TOO;
        specialize(BASE, scoring(50, () -> 50), 30, "sample.Fire");
        assertThat(notes).content().contains("extends = ");
    }

    @Test
    void aCandidateThatFailsEndsTheSearchWithNothingToHandOver() {
        assertThat(specialize(BASE, scoring(50, () -> ScriptedWorkers.OWN_FAULT), 100, "sample.SpinBot")
                        .hasRobot())
                .isFalse();
    }

    @Test
    void oneBattleThatIsLostDoesNotEndTheSearch() {
        AtomicInteger battles = new AtomicInteger();
        specialize(
                BASE,
                new ScriptedWorkers(battle -> battles.getAndIncrement() == 0 ? ScriptedWorkers.NO_ONES_FAULT : 50),
                6,
                "sample.SpinBot");

        assertThat(battles).hasValue(5);
    }

    /** The budget is never reached: the first battle ends the command. */
    @Test
    void aPartOfTheBaseThatFailsIsReportedWithItsStackTrace() throws Exception {
        Cli cli = new Cli(folder);
        Path plugin = Fixtures.plugin(folder, "broken", "1", """
            @Extension @Id("broken") public class Broken implements Gun {
                public double aim(Wave wave) { throw new IllegalStateException("no aim"); }
            }""");
        String base = cli.write("base.toml", "extends = 'classic'\nguns = ['broken']");

        Cli.Result result = cli.run(
                "specialize", base, "sample.Fire", "--plugins", plugin.toString(), "--rounds", "1", "--workers", "1");

        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.out()).contains("no verdict").doesNotContain(".jar");
        assertThat(result.err()).contains("broken", "round 1", "turn", "no aim", "Broken.java:3");
    }

    /** How far it gets depends on the machine, so this asserts only what holds wherever it stops. */
    @Test
    void theCommandEndsWithAJarOnTheRealEngine() throws Exception {
        Cli.Result result =
                new Cli(folder).run("specialize classic sample.Fire --rounds 1 --budget 5s --workers 1".split(" "));

        assertThat(result.lastLine()).isRegularFile();
        assertThat(result.lastLine().getFileName().toString()).startsWith("hardpoint.ClassicVsFire_1.0-");
    }
}
