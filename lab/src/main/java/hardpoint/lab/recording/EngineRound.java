package hardpoint.lab.recording;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import hardpoint.worker.log.BattleLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One round of the engine's log, in the plugin API's terms. */
public final class EngineRound {
    private final Arena arena;
    private final List<BattleLog.Participant> participants;
    private final List<BattleLog.Track> tracks;
    private final List<List<Snapshot>> robots;

    public EngineRound(BattleLog log, int round) {
        arena = arenaOf(log);
        participants = log.robots();
        tracks = log.rounds().get(round).tracks();
        robots = tracks.stream().map(EngineRound::snapshots).toList();
    }

    static Arena arenaOf(BattleLog log) {
        return new Arena(
                log.width(),
                log.height(),
                Arena.STANDARD.coolingRate(),
                log.rounds().size());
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

    boolean isAlive(int robot, int turn) {
        return turn <= tracks.get(robot).lastTurn() - (tracks.get(robot).died() ? 1 : 0);
    }

    /** The living robots of other sides, sentries included. */
    List<Integer> enemiesOf(int robot, int turn) {
        int side = participants.get(robot).side();
        return IntStream.range(0, robots.size())
                .filter(other -> participants.get(other).side() != side && isAlive(other, turn))
                .boxed()
                .toList();
    }

    /** The enemy nearest to a bullet's line when it left. Nobody aims at a sentry, which gives no points. */
    public Optional<Integer> aimedAt(BattleLog.Bullet bullet) {
        Point origin = new Point(bullet.x(), bullet.y());
        return enemiesOf(bullet.owner(), bullet.fireTime()).stream()
                .filter(enemy -> !participants.get(enemy).sentry())
                .min(Comparator.comparingDouble(enemy ->
                        Math.abs(Angles.relative(origin.bearingTo(at(enemy, bullet.fireTime())) - bullet.heading()))));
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
