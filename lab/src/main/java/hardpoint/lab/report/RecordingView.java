package hardpoint.lab.report;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.replay.Replayer;
import hardpoint.robot.TurnCodec;
import hardpoint.worker.BattleOutcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the report shows of one recording: where each gun aimed, and one round to play back.
 *
 * @param profile the share of real shots in each guess-factor bin, as a percentage: for the enemy, then for each gun
 * @param round counts from 1
 */
public record RecordingView(
        String robot,
        String opponent,
        Arena arena,
        List<String> guns,
        List<List<Double>> profile,
        int round,
        List<Frame> frames,
        List<BulletPath> bullets,
        List<VirtualShot> shots) {
    private static final int BINS = 31;

    /** @param robots ours first, each as x, y, heading and energy */
    public record Frame(int time, List<List<Double>> robots, double gunHeading) {}

    /** @param end the time at which it hit a robot or a bullet, if it did */
    public record BulletPath(
            BattleOutcome.Bullet shot,
            double speed,
            @Nullable Integer end) {}

    /** @param aims each gun's angle; null for one that is benched */
    public record VirtualShot(int fireTime, int end, Point origin, double speed, List<@Nullable Double> aims) {}

    private record ShotKey(boolean ours, int fireTime) {}

    public static RecordingView of(Recording recording, Replayer replayer, int round) {
        Builder builder = new Builder(round - 1);
        replayer.replay(recording, builder);
        List<BulletPath> bullets = recording.bullets().stream()
                .filter(bullet -> bullet.round() == round - 1)
                .map(bullet -> new BulletPath(
                        bullet,
                        Physics.bulletSpeed(bullet.power()),
                        builder.ends.get(new ShotKey(bullet.owner() == 0, bullet.fireTime()))))
                .toList();
        List<List<Double>> profile = builder.counts.values().stream()
                .map(counts -> Arrays.stream(counts)
                        .mapToObj(count -> rounded(100.0 * count / builder.scored))
                        .toList())
                .toList();
        return new RecordingView(
                recording.robot(),
                recording.opponent(),
                recording.arena(),
                builder.counts.keySet().stream().skip(1).toList(),
                profile,
                round,
                builder.frames,
                bullets,
                builder.shots);
    }

    private static double rounded(double value) {
        return Math.rint(value * 100) / 100;
    }

    private static final class Builder implements Replayer.Watcher {
        final Map<String, int[]> counts = new LinkedHashMap<>();
        final List<Frame> frames = new ArrayList<>();
        final List<VirtualShot> shots = new ArrayList<>();
        final Map<ShotKey, Integer> ends = new HashMap<>();
        final int round;
        int scored;

        Builder(int round) {
            this.round = round;
        }

        @Override
        public void scored(World world, Visit visit, List<String> guns, double[] aims) {
            Wave wave = visit.wave();
            scored++;
            count("", visit.guessFactor());
            List<@Nullable Double> angles = new ArrayList<>();
            for (int gun = 0; gun < aims.length; gun++) {
                count(guns.get(gun), wave.guessFactorOf(aims[gun]));
                angles.add(Double.isNaN(aims[gun]) ? null : aims[gun]);
            }
            if (world.round() == round) {
                shots.add(new VirtualShot(wave.fireTime(), world.time(), wave.origin(), wave.speed(), angles));
            }
        }

        private void count(String series, double guessFactor) {
            int[] bins = counts.computeIfAbsent(series, name -> new int[BINS]);
            if (!Double.isNaN(guessFactor)) {
                bins[(int) Math.round((Physics.clamp(guessFactor, -1, 1) + 1) / 2 * (BINS - 1))]++;
            }
        }

        @Override
        public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
            if (world.round() != round || world.others() == 0) {
                return;
            }
            List<List<Double>> robots = Stream.concat(
                            Stream.of(world.me()), world.enemies().stream().map(Enemy::last))
                    .map(robot -> List.of(
                            rounded(robot.x()), rounded(robot.y()), rounded(robot.heading()), rounded(robot.energy())))
                    .toList();
            frames.add(new Frame(world.time(), robots, rounded(world.gunHeading())));
            world.ended().stream()
                    .filter(shot -> shot.fate() != Fate.MISSED)
                    .forEach(shot ->
                            ends.put(new ShotKey(shot.ours(), shot.wave().fireTime()), world.time()));
        }
    }
}
