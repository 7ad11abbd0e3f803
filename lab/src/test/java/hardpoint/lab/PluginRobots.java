package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Robots whose guns come from a test's plugin. */
final class PluginRobots {
    private PluginRobots() {}

    /** The source of a gun that runs these statements whenever it aims. Its class is its id with a capital G first. */
    static String gun(String id, String statements) {
        return "@Extension @Id(\"" + id + "\") public class G" + id + " implements Gun {"
                + " public double aim(Wave wave) { try { " + statements + " }"
                + " catch (Exception problem) { throw new IllegalStateException(problem); } return wave.bearing(); } }";
    }

    static Catalog catalog(Path plugin) {
        return Catalog.load(List.of(InstallPaths.locate().plugins(), plugin));
    }

    static Loadout loadout(String base, Catalog catalog, String... guns) {
        return new LoadoutFiles(InstallPaths.locate().config())
                .load(base, catalog)
                .with(Map.of("guns", List.of(guns), "tactics", List.of()));
    }

    /** Fights a round with security on, which the robot must win with no part benched. Returns its console. */
    static String fight(Path jar) {
        BattleOutcome outcome;
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB)) {
            outcome = pool.run(new BattleRequest(
                    List.of(
                            Robot.allIn(jar).get(0).entrant(),
                            Fixtures.sample("sample.Target").entrant()),
                    new BattleRequest.Rules(1, 800, 600, false),
                    1L,
                    false,
                    BattleRequest.Detail.SCORES));
        }
        assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
        assertThat(outcome.robots().get(0).console()).doesNotContain("failed");
        assertThat(outcome.robots().get(0).figures().firsts()).isEqualTo(1);
        return outcome.robots().get(0).console();
    }
}
