package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.warm.ResettableJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A worker keeps robots' classes from battle to battle, and no battle may see anything of an earlier one. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WarmRobotsIT {
    private static final String LOADER = "loader ";

    private WorkerPool warm;
    private WorkerPool cold;

    @TempDir
    Path folder;

    @BeforeAll
    void start() {
        warm = Fixtures.pool(Engine.Mode.LAB);
        cold = Fixtures.pool(Engine.Mode.COLD);
    }

    @AfterAll
    void stop() {
        warm.close();
        cold.close();
    }

    private Robot probing(String members) throws IOException {
        Fixtures.robot(folder, "Probe", "1", members + """
                public void run() {
                    out.println("%s" + getClass().hashCode());
                    out.println("found " + probe());
                    while (true) { setFire(3); execute(); }
                }""".formatted(LOADER));
        return new RobotFinder(InstallPaths.locate().samples(), List.of(folder))
                .find("fixture.Probe")
                .orElseThrow();
    }

    private static List<String> lines(BattleOutcome outcome, int robot, String start) {
        assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
        return outcome.robots()
                .get(robot)
                .console()
                .lines()
                .filter(line -> line.startsWith(start))
                .toList();
    }

    /** Fights the robot against a copy of itself, twice in one worker, and returns whether its classes were kept. */
    private boolean findsTheSameInEveryBattle(Robot robot) {
        BattleRequest request = Fixtures.request(2, false, robot, robot);
        List<String> fresh = lines(cold.run(request), 0, "found ");
        assertThat(fresh).as("it keeps state from round to round").hasSize(2).doesNotHaveDuplicates();
        List<BattleOutcome> battles = List.of(warm.run(request), warm.run(request));
        for (BattleOutcome battle : battles) {
            assertThat(lines(battle, 0, "found ")).isEqualTo(fresh);
            assertThat(lines(battle, 1, "found ")).isEqualTo(fresh);
        }
        String first = lines(battles.get(0), 0, LOADER).get(0);
        return Stream.of(0, 1)
                .anyMatch(side -> lines(battles.get(1), side, LOADER).contains(first));
    }

    @Test
    void aWarmRobotStartsEachBattleAsNewEvenInWhatTheJdkKeepsOfItsEnums() throws IOException {
        assertThat(findsTheSameInEveryBattle(probing("""
                enum Mode { A { int step() { return 2; } }, B; int uses; int step() { return 1; } }
                static int count;
                String probe() {
                    Mode named = Mode.valueOf("A");
                    named.uses += named.step();
                    for (Mode each : java.util.EnumSet.allOf(Mode.class)) each.uses++;
                    switch (named) { case A: return count++ + " " + (named == Mode.A) + Mode.A.uses + " " + Mode.B.uses; }
                    return "no case";
                }"""))).as("kept warm").isTrue();
    }

    @Test
    void aRobotThatCannotBeResetIsLoadedAfresh() throws IOException {
        assertThat(findsTheSameInEveryBattle(probing("""
                static int count;
                String probe() {
                    Thread helper = new Thread(() -> count++);
                    helper.start();
                    try { helper.join(); } catch (InterruptedException e) { return "interrupted"; }
                    return "" + count;
                }"""))).as("kept warm").isFalse();
    }

    @Test
    void theStockEngineFightsAndLoadsARobotAfreshForEachBattle() throws Exception {
        probing("String probe() { return null; }");

        String consoles = new Cli(folder)
                .run("battle Probe.jar sample.TrackFire sample.Fire --stock --rounds 1 --console".split(" "))
                .succeeded()
                .out();

        assertThat(consoles.lines()
                        .filter(line -> line.contains(LOADER))
                        .map(line -> line.replaceFirst(".*" + LOADER, "")))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void theChampionIsKeptWarmAndPlaysTheSameTurnForTurn() throws IOException {
        try (TempFolder temp = new TempFolder()) {
            playsTheSame(Robot.build(Fixtures.loadout("champion"), HardpointRobot.class, temp));
        }
    }

    private void playsTheSame(Robot champion) throws IOException {
        assertThat(ResettableJar.write(champion.jar(), folder.resolve("copy.jar")))
                .contains("hardpoint.robot.HardpointRobot");
        BattleRequest request = new BattleRequest(
                List.of(champion.entrant(), Fixtures.sample("sample.Crazy").entrant()),
                new BattleRequest.Rules(2, 800, 600, false),
                7L,
                false,
                BattleRequest.Detail.LOG);
        BattleOutcome fresh = cold.run(request);
        assertThat(fresh.states()).hasSizeGreaterThan(1000);
        for (int battle = 0; battle < 2; battle++) {
            BattleOutcome again = warm.run(request);
            assertThat(again.states()).isEqualTo(fresh.states());
            assertThat(again.bullets()).isEqualTo(fresh.bullets());
        }
    }
}
