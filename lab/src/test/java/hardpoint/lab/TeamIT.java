package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.log.BattleLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeamIT {
    @TempDir
    private Path folder;

    @Test
    void teamsFightAsTeamsAndGetOneScoreEach() throws IOException {
        Path classes = Fixtures.classes(folder, """
                public class Member extends robocode.TeamRobot {
                    public void run() { out.println("teammates: " + getTeammates().length + ", others: " + getOthers()); }
                }""");
        Files.writeString(
                classes.resolve("fixture/Trio.team"), "team.members=fixture.Member,fixture.Member,fixture.Member");
        Robot trio = new RobotFinder(InstallPaths.locate().samples(), List.of())
                .find(Fixtures.jar(folder.resolve("trio.jar"), classes).toString())
                .orElseThrow();

        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB)) {
            BattleOutcome outcome = pool.run(new BattleRequest(
                    List.of(Fixtures.sample("sampleteam.MyFirstTeam").entrant(), trio.entrant()),
                    new BattleRequest.Rules(2, 800, 600, false),
                    1L,
                    false,
                    BattleRequest.Detail.LOG));

            assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
            assertThat(outcome.robots())
                    .map(BattleOutcome.Robot::name)
                    .containsExactly("sampleteam.MyFirstTeam", "fixture.Trio");
            assertThat(outcome.robots().get(1).console()).contains("teammates: 2, others: 7");
            assertThat(outcome.robots().get(0).figures().firsts()).isEqualTo(2);
            assertThat(outcome.robots().get(0).figures().hits()).isPositive();
            assertThat(outcome.robots().get(1).figures().hits()).isZero();
            assertThat(outcome.log().robots()).map(BattleLog.Participant::side).containsExactly(0, 0, 0, 0, 0, 1, 1, 1);
            assertThat(outcome.log().score(0))
                    .isCloseTo(outcome.robots().get(0).figures().score(), within(1.0));
            assertThat(outcome.bullets())
                    .hasSize(outcome.robots().get(0).figures().shots());
        }
    }
}
