package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.jar.Assembler;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Battles where no JDK with the sandbox is installed. They run on the tests' own JDK, whichever that is. */
class NoSandboxIT {
    private static final WorkerPool UNGUARDED = pool(WorkerJava.running().withoutSandbox());

    @TempDir
    private Path folder;

    @AfterAll
    static void stopWorker() {
        UNGUARDED.close();
    }

    private static WorkerPool pool(WorkerJava java) {
        Engine engine =
                new Engine(InstallPaths.locate(), Optional.empty(), Engine.Mode.LAB, OptionalInt.empty(), java, false);
        return new WorkerPool(engine, 1, List.of(), Duration.ofSeconds(60));
    }

    private Robot own(String name, String members) throws IOException {
        return Robot.allIn(Fixtures.robot(folder, name, "1", members)).get(0).asOwn();
    }

    private Cli.Result run(String line) throws Exception {
        Cli cli = new Cli(folder);
        ProcessBuilder command =
                cli.in(List.of("sh", "-c", "exec hardpoint " + line + " --rounds 1 --workers 1 --seed 1"));
        command.environment().put(WorkerJava.VARIABLE, "none");
        return cli.run(command);
    }

    @Test
    void anotherRobotIsNotLoadedUntilTheUserAsks() throws Exception {
        Path mark = folder.resolve("mark");
        Fixtures.robot(folder, "Other", "1", "static { new java.io.File(\"" + mark + "\").mkdir(); }");

        assertThat(run("battle sample.Fire Other.jar").refusal())
                .contains("fixture.Other would run without", "--no-sandbox");
        assertThat(mark).doesNotExist();
        run("bench Other.jar sample.TrackFire --seasons 1 --no-sandbox").succeeded();
        assertThat(mark).exists();
        assertThat(run("battle @1 sample.Target").refusal()).contains("fixture.Other would run without");
    }

    @Test
    void aVersionOfALoadoutFightsTheSamplesWithOneLineSayingSoUnlessItWasMergedIn() throws Exception {
        Cli cli = new Cli(folder);
        cli.run("bench dodger sample.Target --seasons 1 --rounds 1 --workers 1".split(" "))
                .succeeded();
        cli.run("merge", "hardpoint-results.db", "--store", "merged.db").succeeded();

        Cli.Result result = run("battle @1 sampleteam.MyFirstTeam").succeeded();
        assertThat(result.out()).contains("sampleteam.MyFirstTeam");
        assertThat(result.err().lines()).singleElement().asString().startsWith(WorkerPool.NO_SANDBOX_NOTICE);
        assertThat(run("battle @1 sample.Target --store merged.db").refusal())
                .contains("hardpoint.Dodger would run without");
    }

    @Test
    void theNameOfASampleOrOfALoadoutsRobotIsNotEnough() throws IOException {
        Path classes = Fixtures.compile(folder, "package sample;", "public class Fire extends robocode.Robot {}");
        UserFiles.writeText(classes.resolve("sample/Fire.properties"), "robot.classname=sample.Fire");
        List<Path> jars = List.of(
                Fixtures.jar(folder.resolve("robocode.samples.jar"), classes),
                Assembler.build(Fixtures.loadout("dodger"), folder));

        for (Path jar : jars) {
            Robot found = Robot.allIn(jar).get(0);
            assertThatThrownBy(() -> UNGUARDED.run(Fixtures.request(1, false, Fixtures.sample("sample.Walls"), found)))
                    .hasMessageStartingWith(found.className() + " would run without");
        }
    }

    @Test
    void aSeededBattleIsTheSameTurnForTurnButIsFiledApart() throws IOException {
        Fixtures.assumeSandbox();
        ObjectMapper json = new ObjectMapper();
        try (TempFolder temp = new TempFolder();
                WorkerPool guarded = pool(WorkerJava.find())) {
            Robot dodger = Robot.build(Fixtures.loadout("dodger"), HardpointRobot.class, temp);
            BattleRequest request = new BattleRequest(
                    List.of(dodger.entrant(), Fixtures.sample("sample.Crazy").entrant()),
                    new BattleRequest.Rules(1, 800, 600, false),
                    1L,
                    false,
                    BattleRequest.Detail.LOG);
            List<String> tracks = List.of(
                    json.writeValueAsString(tracks(guarded.run(request))),
                    json.writeValueAsString(tracks(UNGUARDED.run(request))));

            assertThat(tracks.get(0)).hasSizeGreaterThan(10_000).isEqualTo(tracks.get(1));
            assertThat(UNGUARDED.engineKey()).isNotEqualTo(guarded.engineKey());
        }
    }

    private static List<Object> tracks(BattleOutcome outcome) {
        return outcome.log().rounds().stream()
                .<Object>map(round -> List.of(round.tracks(), round.bullets(), round.points()))
                .toList();
    }

    @Test
    void staticFieldsLastForOneBattleOfOneRobotAndFilesWhenAsked() throws IOException {
        Robot counter = own("Counter", """
                static int rounds;
                public void run() {
                    setDebugProperty("hardpoint.rounds", "" + ++rounds);
                    setDebugProperty("hardpoint.saved", "" + getDataFile("seen").length());
                    execute();
                }
                public void onBattleEnded(robocode.BattleEndedEvent event) {
                    try (var out = new robocode.RobocodeFileOutputStream(getDataFile("seen"))) { out.write(1); } catch (Exception e) {}
                }""");

        for (String saved : List.of("0", "1")) {
            assertThat(UNGUARDED
                            .run(Fixtures.request(2, true, counter, counter))
                            .robots())
                    .hasSize(2)
                    .allSatisfy(robot -> {
                        assertThat(robot.properties().get("hardpoint.rounds")).containsExactly("1", "2");
                        assertThat(robot.properties().get("hardpoint.saved")).containsOnly(saved);
                    });
        }
    }

    @Test
    void aRobotWhoseThreadWillNotStopIsReported() throws IOException {
        Robot fire = Fixtures.sample("sample.TrackFire");
        Robot endless = own("Endless", """
                public void run() {
                    new Thread(() -> { while (true) { try { Thread.sleep(1000); } catch (InterruptedException e) {} } }).start();
                }""");

        BattleOutcome outcome = UNGUARDED.run(Fixtures.request(35, false, fire, endless));
        assertThat(outcome.status()).isEqualTo(BattleOutcome.Status.HUNG);
        assertThat(outcome.problem()).contains("fixture.Endless 1, in fixture.Endless.lambda$run", "cannot be stopped");
        assertThat(outcome.culprit()).isOne();
    }
}
