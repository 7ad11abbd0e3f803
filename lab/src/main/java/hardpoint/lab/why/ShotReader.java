package hardpoint.lab.why;

import hardpoint.api.Physics;
import hardpoint.api.PreciseIntersection;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.lab.recording.EngineRound;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.why.Explanation.BattleTurn;
import hardpoint.worker.log.BattleLog;
import hardpoint.worker.log.BattleLog.Bullet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows the bullets of one round to their targets. */
final class ShotReader {
    static final double NEAR_WALL = 40;

    /** A short flight leaves any robot little time to reverse, so the turns before it count too. */
    private static final int TURNS_BEFORE_FLIGHT = 20;

    private final BattleLog log;
    private final BattleLog.Round round;
    private final EngineRound robots;
    private final SimpleGuns simpleGuns;

    ShotReader(BattleLog log, int round, SimpleGuns simpleGuns) {
        this.log = log;
        this.round = log.rounds().get(round);
        this.simpleGuns = simpleGuns;
        robots = new EngineRound(log, round);
    }

    EngineRound robots() {
        return robots;
    }

    /** The robot that a bullet hit, or else the one that it was aimed at. */
    Optional<Integer> targetOf(Bullet bullet) {
        return bullet.victim() >= 0 ? Optional.of(bullet.victim()) : robots.aimedAt(bullet);
    }

    RealShot read(Bullet bullet, int target, BattleTurn moment, String driver, Trace.@Nullable Belief belief) {
        Wave wave = robots.wave(bullet, target);
        List<Snapshot> turns = robots.turnsOf(target);
        PreciseIntersection intersection = new PreciseIntersection(wave);
        int time = bullet.fireTime();
        while (time < turns.size() && !intersection.advance(turns.get(time))) {
            time++;
        }
        Span covered = intersection.touched() ? intersection.covered() : null;
        return new RealShot(
                moment,
                turnsToNext(bullet),
                bullet.power(),
                wave.distance(),
                Math.min(1, wave.halfWidthAt(wave.distance())),
                bullet.victim() == target,
                bullet.end() == BattleLog.BulletEnd.HIT_BULLET,
                pointsOf(bullet),
                driver,
                simpleGuns.compare(wave, bullet.heading(), covered),
                motion(wave, target, covered == null ? Double.NaN : covered.middle()),
                belief);
    }

    private int turnsToNext(Bullet bullet) {
        return round.bullets().stream()
                .filter(later -> later.owner() == bullet.owner() && later.fireTime() > bullet.fireTime())
                .findFirst()
                .map(later -> later.fireTime() - bullet.fireTime())
                .orElseGet(() -> robots.arena().turnsToCool(Physics.heat(bullet.power())));
    }

    /** The engine tells only what a robot scored on a turn, which two of its bullets may have shared. */
    private double pointsOf(Bullet bullet) {
        if (!scores(bullet)) {
            return 0;
        }
        double scored = round.points().stream()
                .filter(points -> points.turn() == bullet.endTime()
                        && points.robot() == bullet.owner()
                        && points.part() == BattleLog.ScorePart.BULLET_DAMAGE)
                .mapToDouble(points -> Math.max(0, points.amount()))
                .sum();
        double damage = round.bullets().stream()
                .filter(other ->
                        other.endTime() == bullet.endTime() && other.owner() == bullet.owner() && scores(other))
                .mapToDouble(other -> Physics.damage(other.power()))
                .sum();
        return scored * Physics.damage(bullet.power()) / damage;
    }

    private boolean scores(Bullet bullet) {
        if (bullet.victim() < 0) {
            return false;
        }
        BattleLog.Participant victim = log.robots().get(bullet.victim());
        return !victim.sentry()
                && victim.side() != log.robots().get(bullet.owner()).side();
    }

    private RealShot.Target motion(Wave wave, int target, double guessFactor) {
        int start = wave.fireTime();
        int end = start + (int) Math.ceil(wave.flightTime());
        Snapshot first = robots.at(target, start);
        List<Snapshot> flight = IntStream.rangeClosed(start, end)
                .mapToObj(turn -> robots.at(target, turn))
                .toList();
        boolean stayedPut = flight.stream().allMatch(place -> place.distanceTo(first) < Physics.HALF_WIDTH);
        return new RealShot.Target(
                robots.arena().clearance(first),
                wave.lateralSpeed(),
                flight.stream().allMatch(place -> robots.arena().clearance(place) < NEAR_WALL),
                first.energy() > 0 && stayedPut,
                !stayedPut
                        && IntStream.rangeClosed(start - TURNS_BEFORE_FLIGHT, end)
                                .allMatch(turn -> robots.at(target, turn).velocity() * first.velocity() > 0),
                round.tracks().get(target).skippedTurns().stream().anyMatch(turn -> start <= turn && turn <= end),
                guessFactor);
    }
}
