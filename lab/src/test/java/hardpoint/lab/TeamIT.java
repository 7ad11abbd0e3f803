package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import hardpoint.assembly.UserError;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.bench.MeleeStanding;
import hardpoint.lab.bench.CrashSummary;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.engine.Digest;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Battle;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TeamIT {
    @TempDir
    private Path folder;

    @Test
    void teamsFightAsTeamsAndGetOneScoreEach() throws IOException {
        Path classes = Fixtures.classes(folder, """
                public class Member extends robocode.TeamRobot {
                    public void run() { out.println("teammates: " + getTeammates().length + ", others: " + getOthers()); }
                }""");
        Files.writeString(classes.resolve("fixture/Trio.team"), "team.members=fixture.Member,fixture.Member,fixture.Member");
        Robot trio = new RobotFinder(InstallPaths.locate().samples(), List.of())
                .find(Fixtures.jar(folder.resolve("trio.jar"), classes).toString())
                .orElseThrow();

        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB)) {
            BattleOutcome outcome = pool.run(Fixtures.request(2, false, Fixtures.sample("sampleteam.MyFirstTeam"), trio));

            assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
            assertThat(outcome.robots()).map(BattleOutcome.Robot::name).containsExactly("sampleteam.MyFirstTeam", "fixture.Trio");
            assertThat(outcome.robots().get(1).console()).contains("teammates: 2, others: 7");
            assertThat(outcome.robots().get(0).figures().firsts()).isEqualTo(2);
            assertThat(outcome.robots().get(0).figures().hits()).isPositive();
            assertThat(outcome.robots().get(1).figures().hits()).isZero();
        }
    }
}
