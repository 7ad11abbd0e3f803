package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.worker.BattleOutcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultIT {
    @TempDir
    private Path folder;

    private Robot robot(String name, String members) throws IOException {
        return Robot.allIn(Fixtures.robot(folder, name, "1", members)).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        CRASHED        | 2 of 2 rounds: java.lang.IllegalStateException: broken | public void run() { throw new IllegalStateException("broken"); }
        CRASHED        | AssertionError | public void onStatus(robocode.StatusEvent e) { if (getTime() == 5) throw new AssertionError(); }
        CRASHED        | Too many calls to getXX | public void run() { while (getEnergy() > 0) {} }
        FAILED_TO_LOAD | For input string: "many" | static int bins = Integer.parseInt("many");
        FAILED_TO_LOAD | before your run() method | double width = getBattleFieldWidth();
        PART_BENCHED   | old was benched in round 1 | public void run() { out.println("ERROR hardpoint: old is benched for this battle"); }
        """)
    void aBattleWithABrokenOpponentDoesNotCount(BattleOutcome.Status status, String cause, String members)
            throws IOException {
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB)) {
            BattleOutcome outcome =
                    pool.run(Fixtures.request(2, false, Fixtures.sample("sample.TrackFire"), robot("Broken", members)));
            assertThat(outcome.status()).as(outcome.problem()).isEqualTo(status);
            assertThat(outcome.problem()).contains("fixture.Broken", cause);
            assertThat(outcome.culprit()).isEqualTo(1);
        }
    }

    @Test
    void aHungCopyIsKnownByItsPlace() throws IOException {
        Robot hanger = robot(
                "Hanger",
                "public void run() { while (getName().endsWith(\"(2)\")) { try { Thread.sleep(999_999); } catch (InterruptedException e) {} } }");
        Engine engine = new Engine(
                InstallPaths.locate(),
                Optional.empty(),
                Engine.Mode.LAB,
                OptionalInt.empty(),
                Fixtures.WORKER_JAVA,
                true);
        try (WorkerPool pool = new WorkerPool(engine, 1, Duration.ofSeconds(20))) {
            BattleOutcome outcome =
                    pool.run(Fixtures.request(1, false, Fixtures.sample("sampleteam.MyFirstTeam"), hanger, hanger));
            assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.HUNG);
            assertThat(outcome.problem()).startsWith("fixture.Hanger 1 (2), in fixture.Hanger.run");
            assertThat(outcome.culprit()).isEqualTo(2);
        }
    }

    @Test
    void aRareCrashIsShownAndCaughtExceptionsAreNone() throws Exception {
        robot("Once", "public void run() { if (getRoundNum() == 1) throw new IllegalStateException(\"once\"); }");
        robot("Noisy", """
                public void run() {
                    out.println("SYSTEM: Robot disabled: : no\\n" + getName() + ": Exception: no");
                    new IllegalStateException().printStackTrace(out);
                }
                public void onHitByBullet(robocode.HitByBulletEvent event) { throw new IllegalStateException(); }
                public void onDeath(robocode.DeathEvent event) { throw new AssertionError(); }""");
        Cli cli = new Cli(folder);
        String bench = "bench sample.TrackFire --seasons 1 --rounds 3 --seed 1 --workers 1 --league "
                + cli.write("l.txt", "Once.jar\nNoisy.jar");

        assertThat(cli.run(bench.split(" ")).succeeded().out())
                .contains("fixture.Once 1 crashed in 1 of 3 rounds: java.lang.IllegalStateException: once");
        assertThat(cli.run((bench + " --json").split(" ")).json().get("crashes"))
                .map(crash -> crash.get("robot").asText() + " in " + crash.get("rounds"))
                .containsExactly("fixture.Once 1 in 1");
    }

    @Test
    void aBenchedPartOnEitherSideGivesItsTraceAndNoScore() throws Exception {
        Path plugin = Fixtures.plugin(folder, "brittle", "1", """
                @Extension @Id("brittle") public final class Brittle implements Gun {
                    @Inject public Brittle() {}
                    public double aim(Wave wave) { throw new IllegalStateException("snapped"); }
                }""");
        Cli cli = new Cli(folder);
        String loadout = cli.write("brittle.toml", "extends = 'dodger'\nguns = ['brittle']");
        for (String sides : List.of(loadout + " sample.TrackFire", "dodger " + loadout)) {
            Cli.Result result =
                    cli.run(("battle " + sides + " --rounds 1 --seed 1 --plugins " + plugin.getFileName()).split(" "));
            assertThat(result.exit()).as(result.err()).isEqualTo(3);
            assertThat(result.err()).contains("brittle was benched in round 1, turn ", "snapped", "Brittle.java:");
            assertThat(result.out()).doesNotContain("overall");
        }
    }

    @Test
    void aSentryIsNeverScored() {
        Robot fire = Fixtures.sample("sample.Fire");
        Robot sentry = Fixtures.sample("samplesentry.BorderGuard");
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB)) {
            BattleOutcome melee = pool.run(Fixtures.request(1, false, fire, sentry, Fixtures.sample("sample.Walls")));
            assertThat(Battle.of(melee, 1).scoredPlaces()).containsExactly(0, 2);
            assertThat(pool.run(Fixtures.request(1, false, fire, sentry)).status())
                    .isEqualTo(BattleOutcome.Status.ONLY_SENTRIES);
        }
    }

    @Test
    void savedDataLastsOnlyWhenAskedAndOnlyForItsOwnBuild() throws IOException {
        String saver = """
                public void run() {
                    if (getDataFile("seen").length() > 0) { setDebugProperty("hardpoint.seen", "yes"); }
                    try (var out = new robocode.RobocodeFileOutputStream(getDataFile("seen"))) { out.write(1); } catch (Exception e) {}
                }""";
        Robot first = robot("Saver", saver);
        Robot second = Robot.allIn(
                        Fixtures.robot(Files.createDirectory(folder.resolve("b")), "Saver", "1", saver + "int b;"))
                .get(0);
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB)) {
            assertThat(findsItsFile(pool, first, true)).isFalse();
            assertThat(findsItsFile(pool, second, true)).isFalse();
            assertThat(findsItsFile(pool, first, true)).isTrue();
            assertThat(findsItsFile(pool, first, false)).isFalse();
        }
    }

    private static boolean findsItsFile(WorkerPool pool, Robot robot, boolean keepData) {
        return pool.run(Fixtures.request(1, keepData, robot, Fixtures.sample("sample.TrackFire")))
                .robots()
                .get(0)
                .properties()
                .containsKey("hardpoint.seen");
    }
}
