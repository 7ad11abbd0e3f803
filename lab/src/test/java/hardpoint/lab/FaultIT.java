package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.engine.Engine;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.RemovedCalls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultIT {
    /** Its worker is set up as on a JDK that cannot kill a thread, whichever JDK it is on. */
    private static final WorkerPool POOL = new WorkerPool(
            new Engine(
                    InstallPaths.locate(),
                    Optional.empty(),
                    Engine.Mode.LAB,
                    OptionalInt.empty(),
                    new WorkerJava(
                            Fixtures.WORKER_JAVA.home(),
                            RemovedCalls.FIRST_JDK_WITHOUT_THREAD_STOP,
                            Fixtures.WORKER_JAVA.sandbox()),
                    true),
            1,
            List.of(),
            Duration.ofSeconds(60));

    @TempDir
    private Path folder;

    @AfterAll
    static void stopWorker() {
        POOL.close();
    }

    private Robot robot(String name, String members) throws IOException {
        return Robot.allIn(Fixtures.robot(folder, name, "1", members)).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        CRASHED        | Too many calls to getXX | public void run() { execute(); execute(); while (getEnergy() > 0) {} }
        FAILED_TO_LOAD | For input string: "many" | static int bins = Integer.parseInt("many");
        FAILED_TO_LOAD | before your run() method | double width = getBattleFieldWidth();
        """)
    void aBattleWithABrokenOpponentDoesNotCount(BattleOutcome.Status status, String cause, String members)
            throws IOException {
        BattleOutcome outcome =
                POOL.run(Fixtures.request(2, false, Fixtures.sample("sample.TrackFire"), robot("Broken", members)));

        assertThat(outcome.status()).as(outcome.problem()).isEqualTo(status);
        assertThat(outcome.problem()).contains("fixture.Broken", cause);
        assertThat(outcome.culprit()).isEqualTo(1);
    }

    @Test
    void aCopyThatOutlastsAMeleesRoundIsKnownByItsPlaceAndMethod() throws IOException {
        Robot hanger = robot("Hanger", """
                public void run() { try { while (true) execute(); } finally { linger(); } }
                void linger() {
                    while (Thread.currentThread().getName().endsWith("(2)")) {
                        try { Thread.sleep(999_999); } catch (InterruptedException e) {}
                    }
                }""");

        BattleOutcome outcome =
                POOL.run(Fixtures.request(1, false, Fixtures.sample("sampleteam.MyFirstTeam"), hanger, hanger));

        assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.HUNG);
        assertThat(outcome.problem()).startsWith("fixture.Hanger 1 (2), in fixture.Hanger.linger");
        assertThat(outcome.culprit()).isEqualTo(2);
    }

    @Test
    void aBattleCountsDespiteOneLongPauseASlowEndARareErrorAndASentry() throws IOException {
        Robot pause = robot("Pause", """
                public void run() {
                    execute();
                    try { Thread.sleep(getRoundNum() == 0 ? 6000 : 0); } catch (InterruptedException e) {}
                }""");
        Robot slow = robot("Slow", """
                public void onBattleEnded(robocode.BattleEndedEvent event) { last = true; }
                boolean last;
                public void run() {
                    try { while (true) execute(); } finally {
                        for (long end = System.nanoTime() + 2_500_000_000L; last && System.nanoTime() < end; ) {
                            try { Thread.sleep(100); } catch (InterruptedException e) {}
                        }
                    }
                }""");
        Robot error = robot("Error", """
                public void onStatus(robocode.StatusEvent e) {
                    if (getRoundNum() == 1 && getTime() == 5) throw new AssertionError();
                }""");

        BattleOutcome outcome = POOL.run(Fixtures.request(
                2,
                false,
                Fixtures.sample("sample.TrackFire"),
                Fixtures.sample("samplesentry.BorderGuard"),
                pause,
                slow,
                error));

        assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
        assertThat(outcome.robots()).map(BattleOutcome.Robot::sentry).containsExactly(false, true, false, false, false);
        assertThat(Battle.of(outcome, 2, 1, "").scoredPlaces()).containsExactly(0, 2, 3, 4);
        assertThat(outcome.robots().get(2).crashes().inWords(2)).contains("1 of 2", "skipped too many turns");
        assertThat(outcome.robots().get(3).crashes()).isNull();
        assertThat(outcome.robots().get(4).crashes().inWords(2)).contains("1 of 2", "AssertionError");
    }

    @Test
    void aRobotThatIsSlowTurnAfterTurnSkipsAsItWouldInTheRumble() throws IOException {
        // The work is counted and not timed, so that it takes as much CPU under load.
        Robot slow = robot("Slow", """
                static double sum;
                public void run() {
                    for (; getTime() < 600; execute()) {
                        for (int step = 0; step < 800_000; step++) sum = Math.sin(sum + 1);
                    }
                }""");

        BattleOutcome outcome = POOL.run(Fixtures.request(1, false, robot("Idle", ""), slow));

        assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
        assertThat(outcome.robots().get(1).figures().skippedTurns()).isGreaterThan(50);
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
    void aFailedPartGivesItsTraceAndNoScore() throws Exception {
        Path plugin = Fixtures.plugin(folder, "brittle", "1", """
                @Extension @Id("brittle") public final class Brittle implements Gun {
                    @Inject public Brittle() {}
                    public double aim(Wave wave) { throw new IllegalStateException("snapped"); }
                }""");
        Cli cli = new Cli(folder);
        String loadout = cli.write("brittle.toml", "extends = 'dodger'\nguns = ['brittle']");

        Cli.Result result = cli.run(
                ("battle dodger " + loadout + " --rounds 1 --seed 1 --plugins " + plugin.getFileName()).split(" "));

        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.err()).contains("brittle failed in round 1, turn ", "snapped", "Brittle.java:");
        assertThat(result.out()).doesNotContain("overall");
    }

    @Test
    void aSeedCoversTheJdksSharedGeneratorsAndKotlinsLibraryIsThere() throws IOException {
        Robot dice = robot("Dice", """
                public void run() {
                    var order = new java.util.ArrayList<>(java.util.stream.IntStream.range(0, 20).boxed().toList());
                    java.util.Collections.shuffle(order);
                    setDebugProperty("hardpoint.dice", order + " " + Math.random() + " " + StrictMath.random());
                    try {
                        setDebugProperty("hardpoint.kotlin", Class.forName("kotlin.Unit").getName());
                    } catch (ClassNotFoundException e) {}
                }""");
        BattleRequest request = Fixtures.request(1, false, dice, Fixtures.sample("sample.TrackFire"));

        assertThat(POOL.run(request).robots().get(0).properties())
                .containsKeys("hardpoint.dice", "hardpoint.kotlin")
                .isEqualTo(POOL.run(request).robots().get(0).properties());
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
        assertThat(findsItsFile(first, true)).isFalse();
        assertThat(findsItsFile(second, true)).isFalse();
        assertThat(findsItsFile(first, true)).isTrue();
        assertThat(findsItsFile(first, false)).isFalse();
    }

    private static boolean findsItsFile(Robot robot, boolean keepData) {
        return POOL.run(Fixtures.request(1, keepData, robot, Fixtures.sample("sample.TrackFire")))
                .robots()
                .get(0)
                .properties()
                .containsKey("hardpoint.seen");
    }
}
