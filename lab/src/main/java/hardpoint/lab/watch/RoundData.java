package hardpoint.lab.watch;

import hardpoint.api.Physics;
import hardpoint.lab.recording.Trace;
import hardpoint.worker.log.BattleLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One round as page/player/round.js reads it. */
record RoundData(
        List<Track> tracks,
        List<Bullet> bullets,
        List<BattleLog.Points> points,
        List<BattleLog.ConsoleLine> console,
        List<Trace.Handover> handovers,
        List<Trace.Mark> marks,
        List<Trace.VirtualShot> shots) {
    record Track(
            Map<String, Column> columns,
            boolean died,
            List<Integer> wallHits,
            List<Integer> rams,
            List<Integer> skippedTurns) {
        static Track of(BattleLog.Track track) {
            return new Track(
                    Map.of(
                            "x", Column.of(track.x(), 10),
                            "y", Column.of(track.y(), 10),
                            "heading", Column.of(track.heading(), 1000),
                            "velocity", Column.of(track.velocity(), 10),
                            "energy", Column.of(track.energy(), 100),
                            "gunHeading", Column.of(track.gunHeading(), 1000),
                            "gunHeat", Column.of(track.gunHeat(), 100),
                            "radarHeading", Column.of(track.radarHeading(), 100)),
                    track.died(),
                    track.wallHits(),
                    track.rams(),
                    track.skippedTurns());
        }
    }

    /**
     * A number for each turn. Whole-number changes compress far better than the numbers do.
     *
     * @param changes in steps of 1 / scale; null where the number is not known
     */
    record Column(int scale, List<@Nullable Long> changes) {
        static Column of(double[] values, int scale) {
            List<@Nullable Long> changes = new ArrayList<>(values.length);
            long last = 0;
            for (double value : values) {
                if (Double.isNaN(value)) {
                    changes.add(null);
                } else {
                    long steps = Math.round(value * scale);
                    changes.add(steps - last);
                    last = steps;
                }
            }
            return new Column(scale, changes);
        }
    }

    /** With what follows from its power, so that the page needs no physics. */
    record Bullet(BattleLog.Bullet path, double speed, double damage, double escapeAngle) {
        static Bullet of(BattleLog.Bullet path) {
            double speed = Physics.bulletSpeed(path.power());
            return new Bullet(path, speed, Physics.damage(path.power()), Physics.maxEscapeAngle(speed));
        }
    }

    static List<RoundData> allOf(BattleLog log, Trace trace) {
        List<RoundData> rounds = log.rounds().stream()
                .map(round -> new RoundData(
                        round.tracks().stream().map(Track::of).toList(),
                        round.bullets().stream().map(Bullet::of).toList(),
                        round.points(),
                        round.console(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>()))
                .toList();
        trace.handovers().forEach(each -> rounds.get(each.round()).handovers.add(each));
        trace.marks().forEach(each -> rounds.get(each.round()).marks.add(each));
        trace.shots().forEach(each -> rounds.get(each.round()).shots.add(each));
        return rounds;
    }
}
