package hardpoint.lab.watch;

import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.Replayer;
import hardpoint.robot.TurnCodec;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.log.BattleLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The nearest thing to the engine's log that a version 1 recording allows: what the robot saw, and the true bullets.
 * It has no points and no consoles, and NaN wherever the robot did not know.
 */
final class ObservedLog {
    private ObservedLog() {}

    static BattleLog of(Recording recording) {
        List<String> names = new ArrayList<>();
        List<ObservedRound> rounds = new ArrayList<>();
        Replayer.ofWorld().replay(recording, new Replayer.Watcher() {
            @Override
            public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
                while (rounds.size() <= world.round()) {
                    rounds.add(new ObservedRound(names));
                }
                rounds.get(world.round()).add(world, recorded.observation());
            }
        });
        Map<Integer, List<BattleOutcome.Bullet>> bullets =
                recording.bullets().stream().collect(Collectors.groupingBy(BattleOutcome.Bullet::round));
        List<BattleLog.Participant> robots = IntStream.rangeClosed(0, names.size())
                .mapToObj(robot ->
                        new BattleLog.Participant(robot == 0 ? recording.robot() : names.get(robot - 1), robot, false))
                .toList();
        return new BattleLog(
                (int) recording.arena().width(),
                (int) recording.arena().height(),
                robots,
                IntStream.range(0, rounds.size())
                        .mapToObj(round ->
                                rounds.get(round).finish(bullets.getOrDefault(round, List.of()), recording.arena()))
                        .toList());
    }
}
