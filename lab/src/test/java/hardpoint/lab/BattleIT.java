package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BattleIT {
    @TempDir
    private Path folder;

    @Test
    void theMainCommandPrintsScoresAndTheScoreboardAndNoEngineNoise() throws Exception {
        Cli.Result result = new Cli(folder).run("battle", "--rounds", "1").succeeded();
        assertThat(result.out()).contains("sample.Walls", "sample.MyFirstRobot", "overall", "Virtual guns");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void classicBeatsEverySampleRobot() throws Exception {
        JsonNode result = new Cli(folder)
                .run("bench", "classic", "--seed", "1", "--seasons", "1", "--rounds", "5", "--workers", "1", "--json")
                .succeeded()
                .json();
        assertThat(result.get("aps").asDouble()).isGreaterThan(85);
        assertThat(result.get("battles").asInt()).isEqualTo(10);
        assertThat(result.get("opponents"))
                .hasSize(10)
                .allMatch(line -> line.at("/share/mean").asDouble() > 50);
    }

    @Test
    void theScoreboardLeavesHeadOnForAGunThatLearns() throws Exception {
        Cli cli = new Cli(folder);
        String loadout = cli.write("two.toml", "extends = 'classic'\nguns = ['head-on', 'neural-pair']");
        JsonNode board = cli.run(
                        "bench",
                        loadout,
                        "--league",
                        cli.write("walls.txt", "sample.Walls"),
                        "--seed",
                        "1",
                        "--seasons",
                        "1",
                        "--json")
                .succeeded()
                .json()
                .at("/internals/scoreboard");
        assertThat(board.at("/0/hitRate").asDouble()).isLessThan(15);
        assertThat(board.at("/1/gun").asText()).isEqualTo("neural-pair");
        assertThat(board.at("/1/chosen").asInt()).isEqualTo(1);
    }

    @Test
    void severalEnemiesWithHiddenNamesBreakNothing() {
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB);
                TempFolder temp = new TempFolder()) {
            List<BattleRequest.RobotJar> robots = Stream.concat(
                            Stream.of(Robot.build(Fixtures.loadout("classic"), HardpointRobot.class, temp)),
                            Stream.of("sample.Crazy", "sample.Crazy", "sample.RamFire", "samplesentry.BorderGuard")
                                    .map(Fixtures::sample))
                    .map(Robot::entrant)
                    .toList();
            BattleOutcome outcome = pool.run(new BattleRequest(
                    robots, new BattleRequest.Rules(5, 1000, 1000, true), 1L, false, BattleRequest.Detail.SCORES));

            assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
            assertThat(outcome.robots().get(0).console()).doesNotContain("Exception");
            assertThat(outcome.robots().get(0).figures().hits()).isPositive();
            assertThat(Battle.of(outcome, 5, 1, "").telemetry().telemetry().guns())
                    .map(Telemetry.GunRow::enemy)
                    .isNotEmpty()
                    .isSubsetOf("#1", "#2", "#3");
        }
    }

    @Test
    void challengeFormsAreScoredTheirOwnWay() throws Exception {
        Cli cli = new Cli(folder);
        String league = cli.write("one.txt", "sample.SpinBot");
        JsonNode targeting = cli.run(
                        "bench",
                        "classic",
                        "--league",
                        league,
                        "--challenge",
                        "targeting",
                        "--seed",
                        "1",
                        "--seasons",
                        "1",
                        "--rounds",
                        "1",
                        "--json")
                .json();
        JsonNode movement = cli.run(
                        "bench",
                        "classic",
                        "--league",
                        league,
                        "--challenge",
                        "movement",
                        "--seed",
                        "1",
                        "--seasons",
                        "1",
                        "--rounds",
                        "1",
                        "--json")
                .json();
        assertThat(targeting.at("/overall/score/mean")).isEqualTo(targeting.at("/overall/damageDealt"));
        assertThat(targeting.at("/overall/damageDealt").asDouble()).isPositive();
        assertThat(movement.at("/scoring").asText()).isEqualTo("MOVEMENT_CHALLENGE");
        assertThat(movement.at("/overall/damageDealt").asDouble()).isZero();
    }

    @Test
    void championWinsAMeleeOfTenByPairwiseScoring() throws Exception {
        JsonNode result = new Cli(folder)
                .run(
                        "bench",
                        "champion",
                        "--league",
                        "melee-samples",
                        "--seed",
                        "1",
                        "--seasons",
                        "1",
                        "--rounds",
                        "3",
                        "--json")
                .succeeded()
                .json();

        assertThat(result.get("standings")).hasSize(10);
        assertThat(result.at("/standings/0/robot").asText()).isEqualTo("hardpoint.Champion 1.0");
        assertThat(result.at("/standings/0/share/mean")).isEqualTo(result.get("aps"));
        assertThat(result.at("/internals/parts"))
                .anyMatch(part -> part.get("name").asText().equals("minimum-risk"));
    }

    @Test
    void theShieldLearnsAnOffsetAndWinsWithoutHittingTheEnemy() throws Exception {
        Path jar = Fixtures.robot(folder, "Squinter", "1", """
   public void run() { setAdjustRadarForGunTurn(true); turnRadarRightRadians(Double.POSITIVE_INFINITY); }
   public void onScannedRobot(robocode.ScannedRobotEvent e) {
       double bearing = getHeadingRadians() + e.getBearingRadians();
       setTurnRadarRightRadians(2 * robocode.util.Utils.normalRelativeAngle(bearing - getRadarHeadingRadians()));
       setTurnGunRightRadians(robocode.util.Utils.normalRelativeAngle(bearing + 0.01 - getGunHeadingRadians()));
       setFire(2);
   }""");
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB);
                TempFolder temp = new TempFolder()) {
            BattleOutcome outcome = pool.run(new BattleRequest(
                    List.of(
                            Robot.build(Fixtures.loadout("champion"), HardpointRobot.class, temp)
                                    .entrant(),
                            Robot.allIn(jar).get(0).entrant()),
                    new BattleRequest.Rules(3, 800, 600, false),
                    1L,
                    false,
                    BattleRequest.Detail.SCORES));

            assertThat(outcome.robots().get(1).figures().shots()).isGreaterThan(140);
            assertThat(outcome.robots().get(1).figures().hits()).isLessThanOrEqualTo(2);
            assertThat(outcome.robots().get(0).figures().firsts()).isEqualTo(3);
            assertThat(outcome.robots().get(0).figures().bulletDamage()).isLessThan(10);
        }
    }
}
