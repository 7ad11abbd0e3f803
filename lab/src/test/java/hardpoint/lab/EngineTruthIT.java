package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Angles;
import hardpoint.api.Body;
import hardpoint.api.Enemy;
import hardpoint.api.Point;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.robot.RecordingRobot;
import hardpoint.robot.TurnCodec;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds what the robot believed against the engine's own snapshots. To check against other robots, set
 * {@code -Dtruth.robots=DIR -Dtruth.league=FILE -Dtruth.rounds=35}.
 */
class EngineTruthIT {
    private record Moment(int round, int time) {}

    private static final class Audit implements Replayer.Watcher {
        final Map<Moment, BattleOutcome.State> ours = new HashMap<>();
        final Map<Moment, BattleOutcome.State> theirs = new HashMap<>();
        final Map<Moment, BattleOutcome.Bullet> unseen = new HashMap<>();
        final List<String> falseShots = new ArrayList<>();
        final DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        int shots;
        int rams;
        int enemyWallHits;
        Body predicted;

        Audit(BattleOutcome outcome) {
            outcome.states()
                    .forEach(state ->
                            (state.robot() == 0 ? ours : theirs).put(new Moment(state.round(), state.time()), state));
            // A shot on the turn that decides the round shows in no scan, and cannot change the score.
            outcome.bullets().stream()
                    .filter(bullet ->
                            bullet.owner() == 1 && bothAlive(new Moment(bullet.round(), bullet.fireTime() + 1)))
                    .forEach(bullet -> unseen.put(new Moment(bullet.round(), bullet.fireTime()), bullet));
            shots = unseen.size();
        }

        boolean bothAlive(Moment moment) {
            return ours.containsKey(moment) && theirs.containsKey(moment);
        }

        @Override
        public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
            Moment now = new Moment(world.round(), world.time());
            BattleOutcome.State truth = ours.get(now);
            boolean rammed = recorded.observation().events().stream()
                    .anyMatch(event -> event instanceof Event.HitRobot ram && ram.ourFault());
            rams += (int) recorded.observation().events().stream()
                    .filter(Event.HitRobot.class::isInstance)
                    .count();
            // Our own ram undoes the step, and losing the last energy cancels the order.
            if (truth != null
                    && predicted != null
                    && !rammed
                    && truth.energy() > 0
                    && world.me().ago(1).energy() > 0) {
                errors.accept(Math.max(
                        predicted.distanceTo(new Point(truth.x(), truth.y())),
                        Math.abs(Angles.relative(predicted.heading() - truth.heading()))
                                + Math.abs(predicted.velocity() - truth.velocity())));
            }
            predicted = world.predict(recorded.orders().drive());
            if (bothAlive(now)) {
                world.detected().forEach(shot -> check(world.round(), shot.wave()));
                world.target()
                        .map(Enemy::last)
                        .filter(enemy ->
                                enemy.acceleration() < -2 && world.arena().clearance(enemy) < 1e-6)
                        .ifPresent(enemy -> enemyWallHits++);
            }
        }

        void check(int round, Wave wave) {
            Moment fired = new Moment(round, wave.fireTime());
            BattleOutcome.Bullet bullet = unseen.get(fired);
            if (bullet != null
                    && Math.abs(bullet.power() - wave.power()) < 1e-6
                    && wave.origin().distanceTo(new Point(bullet.x(), bullet.y())) < 1e-6) {
                unseen.remove(fired);
            } else {
                falseShots.add(wave.power() + " for " + bullet + " from " + theirs.get(fired) + " to "
                        + theirs.get(new Moment(round, fired.time + 1)));
            }
        }
    }

    @Test
    void movementAndEnemyShotsAgreeWithTheEngine() {
        Loadout loadout = Fixtures.loadout(System.getProperty("truth.loadout", "dodger"))
                .with(Map.of("guns", List.of("head-on")));
        RobotFinder finder = new RobotFinder(
                InstallPaths.locate().samples(),
                Stream.ofNullable(System.getProperty("truth.robots"))
                        .map(Path::of)
                        .toList());
        Schedule schedule = Schedule.of(
                LeagueReader.read(
                                System.getProperty("truth.league", "samples"),
                                InstallPaths.locate().leagues())
                        .withRounds(Integer.getInteger("truth.rounds", 8)),
                finder::find,
                finder::hint);
        List<Audit> audits = new ArrayList<>();
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB);
                TempFolder temp = new TempFolder()) {
            Robot robot = Robot.build(loadout, RecordingRobot.class, temp);
            for (Schedule.Pairing pairing : schedule.pairings()) {
                BattleOutcome outcome = pool.run(pairing.request(robot, 1, 0, true, false, BattleRequest.Detail.LOG));
                Audit audit = new Audit(outcome);
                new Replayer(loadout).replay(Recording.of(outcome, loadout, pairing), audit);
                audit.falseShots.forEach(shot -> System.out.println(pairing.label() + " false: " + shot));
                audit.unseen.values().forEach(shot -> System.out.println(pairing.label() + " missed: " + shot));
                audits.add(audit);
            }
        }
        int shots = audits.stream().mapToInt(audit -> audit.shots).sum();
        int missed = audits.stream().mapToInt(audit -> audit.unseen.size()).sum();
        int invented =
                audits.stream().mapToInt(audit -> audit.falseShots.size()).sum();
        int rams = audits.stream().mapToInt(audit -> audit.rams).sum();
        int wallHits = audits.stream().mapToInt(audit -> audit.enemyWallHits).sum();
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        audits.forEach(audit -> errors.combine(audit.errors));
        System.out.printf(
                "%d shots, %d missed, %d false; %d rams, %d enemy wall hits; %d steps, worst error %.1e%n",
                shots, missed, invented, rams, wallHits, errors.getCount(), errors.getMax());

        assertThat(errors.getMax()).isLessThan(1e-6);
        assertThat(shots).isGreaterThan(700);
        assertThat(Math.min(rams, wallHits)).isGreaterThan(10);
        assertThat(Math.max(missed, invented)).isLessThanOrEqualTo(Math.max(1, shots / 1000));
    }

    @Test
    void aSeededBattleIsTheSameTurnForTurnWithoutTheAgent() {
        BattleRequest request = new BattleRequest(
                Stream.of("sample.Crazy", "sample.SpinBot")
                        .map(name -> Fixtures.sample(name).entrant())
                        .toList(),
                new BattleRequest.Rules(3, 800, 600, false),
                42L,
                false,
                BattleRequest.Detail.LOG);
        // Named as an install, the embedded engine's own JARs run untouched, with the same loose turn limit.
        try (WorkerPool patched = Fixtures.pool(Engine.Mode.LAB);
                TempFolder temp = new TempFolder();
                WorkerPool untouched = new WorkerPool(
                        new Engine(InstallPaths.locate(), Optional.of(Fixtures.install(temp.fresh())), Engine.Mode.LAB),
                        1,
                        List.of(),
                        Duration.ofSeconds(60))) {
            BattleOutcome fast = patched.run(request);
            BattleOutcome plain = untouched.run(request);
            assertThat(fast.states()).hasSizeGreaterThan(1500).isEqualTo(plain.states());
            assertThat(fast.bullets()).isNotEmpty().isEqualTo(plain.bullets());
            assertThat(fast.robots().get(0).figures().score())
                    .isEqualTo(plain.robots().get(0).figures().score());
        }
    }
}
