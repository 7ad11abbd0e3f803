package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.recording.BattleDetails;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.replay.GunReplay;
import hardpoint.lab.replay.ReplayResult;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.lab.watch.BattleData;
import hardpoint.lab.watch.Moment;
import hardpoint.lab.watch.Painting;
import hardpoint.lab.watch.RelivedBattle;
import hardpoint.lab.watch.Reliver;
import hardpoint.robot.RecordingRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.log.BattleLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording made from the engine's log alone, beside the robot's own of the same battle. */
class TurnsFromLogIT {
    private static final Loadout LOADOUT =
            Fixtures.loadout("classic").with(Map.of("guns", List.of("linear", "guess-factor")));
    private static final GunReplay GUNS = new GunReplay(LOADOUT);

    @AutoClose
    private static final WorkerPool POOL = Fixtures.pool(Engine.Mode.LAB);

    @AutoClose
    private static final TempFolder TEMP = new TempFolder();

    private static final Robot ROBOT = Robot.build(LOADOUT, RecordingRobot.class, TEMP);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"sample.Walls", "sample.RamFire", "sample.Walls, sample.Fire, sample.SpinBot"})
    void theLogGivesTheShotsAndHitRatesOfTheRealTurns(String opponents) {

        Schedule schedule = schedule(opponents, 3);
        Path real = folder.resolve("real.hpr");
        Path logged = folder.resolve("logged.hpr");
        for (Schedule.Pairing pairing : schedule.pairings()) {
            BattleOutcome outcome = POOL.run(pairing.request(ROBOT, 1, 0, true, false, BattleRequest.Detail.LOG));
            BattleLog log = Objects.requireNonNull(outcome.log());
            Recording.of(outcome, LOADOUT, pairing).write(real);
            Recording.ofLog(log, ROBOT.name(), pairing, 1)
                    .write(logged, new BattleDetails(1, 1, "", ROBOT.key(), log, Trace.NONE));
            assertThat(Recording.details(logged).orElseThrow().log())
                    .usingRecursiveComparison()
                    .isEqualTo(log);
        }

        ReplayResult.GunResult fromTurns =
                ShortRecordings.replay(GUNS, List.of(real)).guns().get(0);
        ReplayResult.GunResult fromLog =
                ShortRecordings.replay(GUNS, List.of(logged)).guns().get(0);

        // In a melee the real radar misses turns that the log has, and the target of a shot is a guess.
        boolean melee = opponents.contains(",");
        assertThat(fromLog.shots()).isGreaterThan(20).isCloseTo(fromTurns.shots(), within(melee ? 8 : 0));
        assertThat(fromLog.hitRate().mean()).isCloseTo(fromTurns.hitRate().mean(), within(melee ? 10.0 : 2.0));
        if (opponents.equals("sample.Walls")) {
            Loadout surfer = Fixtures.loadout("surfer");
            assertThat(ShortRecordings.replayMovement(surfer, List.of(logged)).bullets())
                    .isCloseTo(
                            ShortRecordings.replayMovement(surfer, List.of(real))
                                    .bullets(),
                            within(3));
        }
    }

    @Test
    void aRobotThatCrashesBeforeItsFirstTurnIsRecordedFromTheLog() throws IOException {
        Fixtures.robot(folder, "Broken", "1", "public void run() { throw new IllegalStateException(); }");
        RobotFinder finder = new RobotFinder(InstallPaths.locate().samples(), List.of(folder));
        Robot broken = finder.find("fixture.Broken").orElseThrow();
        Path file = folder.resolve("crashed.hpr");

        Schedule.Pairing pairing = schedule("sample.Fire", 1).pairings().get(0);
        BattleOutcome outcome = POOL.run(pairing.request(broken, 1, 0, true, false, BattleRequest.Detail.LOG));

        Recording.of(outcome, LOADOUT, pairing)
                .write(file, new BattleDetails(1, 1, "", "", Objects.requireNonNull(outcome.log()), Trace.NONE));

        RelivedBattle battle = new Reliver(file).painted(Fixtures.shipped(), new Painting(0, 1));
        assertThat(BattleData.of(0, battle, Moment.START).rounds()).hasSize(1);
        assertThat(battle.log().rounds().get(0).console())
                .anyMatch(line -> line.text().contains("IllegalStateException"));
    }

    private Schedule schedule(String opponents, int rounds) {
        Path league = folder.resolve(new Cli(folder).write("league.txt", opponents));
        RobotFinder finder = new RobotFinder(InstallPaths.locate().samples(), List.of());
        return Schedule.of(
                LeagueReader.read(league.toString(), InstallPaths.locate().leagues())
                        .withRounds(rounds),
                finder::find,
                finder::hint);
    }
}
