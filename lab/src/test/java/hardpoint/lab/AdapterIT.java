package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.recording.TraceReader;
import hardpoint.lab.robots.Robot;
import hardpoint.robot.RecordingRobot;
import hardpoint.robot.TelemetryText;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the real engine shows of the adapter: the ends of rounds and battles, and the radar's true reach. */
class AdapterIT {
    private static BattleOutcome fight(Loadout loadout, int rounds, int side, String... samples) {
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB);
                TempFolder temp = new TempFolder()) {
            List<BattleRequest.RobotJar> robots = Stream.concat(
                            Stream.of(Robot.build(loadout, RecordingRobot.class, temp)),
                            Stream.of(samples).map(Fixtures::sample))
                    .map(Robot::entrant)
                    .toList();
            return pool.run(new BattleRequest(
                    robots,
                    new BattleRequest.Rules(rounds, side, side, false),
                    1L,
                    false,
                    BattleRequest.Detail.SCORES));
        }
    }

    @Test
    void aSittingDuckOnTheLargestFieldLosesAllItsEnergyToOurBullets() {
        BattleOutcome outcome = fight(Fixtures.loadout("classic"), 2, 5000, "sample.SittingDuck");
        assertThat(outcome.robots().get(0).figures().bulletDamage()).isEqualTo(200);

        Trace trace = TraceReader.read(outcome.robots().get(0).properties());
        assertThat(trace.handovers())
                .filteredOn(handover -> handover.turn() == 0)
                .map(Trace.Handover::part)
                .containsExactly("stop-and-go", "stop-and-go");
        assertThat(trace.handovers()).map(Trace.Handover::part).contains("enemy-search");
        assertThat(trace.shots())
                .allMatch(shot -> shot.bullets().size() == 4)
                .map(Trace.VirtualShot::round)
                .contains(0, 1);
    }

    @Test
    void aRobotThatDiesEarlyInAMeleeReportsEveryRoundAndAFaultAtTheVeryEnd(@TempDir Path folder) throws IOException {
        Path plugin = Fixtures.plugin(folder, "doomed", "1", """
                @Extension @Id("doomed") public class Doomed implements Movement {
                    private final EventLog log;
                    @Inject public Doomed(EventLog log) { this.log = log; }
                    public Drive drive(World world) { return Drive.STILL; }
                    public void onRoundEnd(RoundResult result) {
                        log.count("rounds", 1);
                        if (result.round() == 1) throw new IllegalStateException("won " + result.won());
                    }
                }""", """
                @Extension @Id("wasteful") public class Wasteful implements Tactic {
                    public Optional<Takeover> act(World world) {
                        return Optional.of(new Takeover(new Drive(0, 999), world.me().heading(), 3));
                    }
                }""");
        Loadout loadout = new LoadoutFiles(InstallPaths.locate().config())
                .load("classic", Catalog.load(List.of(InstallPaths.locate().plugins(), plugin)))
                .with(Map.of("movement", "doomed", "tactics", List.of("wasteful")));

        BattleOutcome.Robot ours = fight(loadout, 2, 800, "sample.Walls", "sample.SpinBot", "sample.Tracker")
                .robots()
                .get(0);

        assertThat(ours.figures().survival())
                .as("it is never among the last two")
                .isLessThanOrEqualTo(100);
        assertThat(ours.properties().get(TelemetryText.PROPERTY)).hasSize(2);
        assertThat(ours.properties().get(TelemetryText.FAULTS_PROPERTY))
                .singleElement()
                .extracting(text -> TelemetryText.read(text).faults().get(0).describe())
                .asString()
                .contains("doomed failed in round 2", "IllegalStateException: won false");
        Trace trace = TraceReader.read(ours.properties());
        assertThat(trace.counters()).contains(new Trace.Counter("doomed", "rounds", 2));
        assertThat(trace.marks()).anyMatch(mark -> mark.text().startsWith("doomed failed"));
    }
}
