package hardpoint.lab.recording;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import hardpoint.worker.log.BattleLog;
import java.util.ArrayList;
import java.util.List;

/** One round of the engine's log, in the plugin API's terms. */
public final class LoggedRound {
    private final Arena arena;
    private final List<List<Snapshot>> robots;

    public LoggedRound(BattleLog log, int round) {
        arena = new Arena(
                log.width(),
                log.height(),
                Arena.STANDARD.coolingRate(),
                log.rounds().size());
        robots = log.rounds().get(round).tracks().stream()
                .map(LoggedRound::snapshots)
                .toList();
    }

    private static List<Snapshot> snapshots(BattleLog.Track track) {
        List<Snapshot> turns = new ArrayList<>();
        for (int turn = 0; turn <= track.lastTurn(); turn++) {
            Body body = new Body(track.x()[turn], track.y()[turn], track.heading()[turn], track.velocity()[turn]);
            turns.add(new Snapshot(turn, body, track.energy()[turn], turn == 0 ? null : turns.get(turn - 1)));
        }
        return turns;
    }

    public Arena arena() {
        return arena;
    }

    /** One robot on each turn, up to that of its death. */
    public List<Snapshot> turnsOf(int robot) {
        return robots.get(robot);
    }

    /** The robot on that turn, or on the nearest that it lived through. */
    public Snapshot at(int robot, int turn) {
        List<Snapshot> turns = robots.get(robot);
        return turns.get(Math.max(0, Math.min(turn, turns.size() - 1)));
    }

    /** A bullet's wave, as aimed at a robot on the turn before it left. */
    public Wave wave(BattleLog.Bullet bullet, int target) {
        return new Wave(
                arena,
                new Point(bullet.x(), bullet.y()),
                bullet.fireTime(),
                bullet.power(),
                at(bullet.owner(), bullet.fireTime() - 1),
                at(target, bullet.fireTime() - 1),
                new Trigger(0, 0, 0));
    }
}
