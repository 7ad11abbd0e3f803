package hardpoint.lab.recording;

import hardpoint.api.Angles;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.robot.TurnCodec;
import hardpoint.worker.log.BattleLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The turns of a robot that has no kernel, made from the engine's log of one round. It is taken to scan every enemy on
 * every turn, and to have aimed all along for its next shot. Of a team, this is the first member.
 */
final class TurnsFromLog {
    private static final int US = 0;
    private static final double POWER_WITHOUT_SHOTS = 2;

    private final List<BattleLog.Participant> robots;
    private final int number;
    private final BattleLog.Round round;
    private final EngineRound field;
    private final BattleLog.Track us;
    private final NavigableMap<Integer, BattleLog.Bullet> ourBullets = new TreeMap<>();
    private final Map<Integer, List<BattleLog.Bullet>> bulletsByEnd;

    TurnsFromLog(BattleLog log, int number) {
        this.number = number;
        robots = log.robots();
        round = log.rounds().get(number);
        field = new EngineRound(log, number);
        us = round.tracks().get(US);
        round.bullets().stream()
                .filter(bullet -> bullet.owner() == US)
                .forEach(bullet -> ourBullets.put(bullet.fireTime(), bullet));
        bulletsByEnd = round.bullets().stream().collect(Collectors.groupingBy(BattleLog.Bullet::endTime));
    }

    void forEach(Consumer<TurnCodec.Turn> receiver) {
        for (int turn = 0; field.isAlive(US, turn); turn++) {
            List<Integer> enemies = field.enemiesOf(US, turn);
            receiver.accept(new TurnCodec.Turn(observation(turn, enemies), orders(turn, enemies)));
        }
    }

    private Observation observation(int turn, List<Integer> enemies) {
        List<Event> events = new ArrayList<>();
        addBulletEvents(turn, events);
        if (us.wallHits().contains(turn)) {
            events.add(new Event.WallHit());
        }
        for (int robot = 0; robot < robots.size(); robot++) {
            BattleLog.Track track = round.tracks().get(robot);
            if (track.rams().contains(turn)) {
                int rammed = nearestTo(robot, turn);
                if (robot == US || rammed == US) {
                    events.add(new Event.HitRobot(name(robot == US ? rammed : robot), robot == US));
                }
            }
            if (track.died() && track.lastTurn() == turn) {
                events.add(new Event.Death(name(robot)));
            }
        }
        for (int enemy : enemies) {
            double energy = round.tracks().get(enemy).energy()[turn];
            events.add(new Event.Scan(
                    name(enemy), body(enemy, turn), energy, robots.get(enemy).sentry()));
        }
        // The engine's fire assist can send a bullet along another angle than the gun's.
        BattleLog.Bullet fired = ourBullets.get(turn);
        return new Observation(
                number,
                turn,
                body(US, turn),
                us.energy()[turn],
                fired == null ? us.gunHeading()[turn] : fired.heading(),
                us.gunHeat()[turn],
                us.radarHeading()[turn],
                (int) enemies.stream()
                        .filter(enemy -> !robots.get(enemy).sentry())
                        .count(),
                events);
    }

    private void addBulletEvents(int turn, List<Event> events) {
        List<BattleLog.Bullet> ended = bulletsByEnd.getOrDefault(turn, List.of());
        for (BattleLog.Bullet bullet : ended) {
            Event.Bullet seen = atEnd(bullet);
            if (bullet.victim() == US) {
                events.add(new Event.HitByBullet(name(bullet.owner()), seen));
            } else if (bullet.owner() == US && bullet.end() == BattleLog.BulletEnd.HIT_ROBOT) {
                events.add(new Event.BulletHit(name(bullet.victim()), seen));
            } else if (bullet.owner() == US && bullet.end() == BattleLog.BulletEnd.HIT_BULLET) {
                ended.stream()
                        .filter(other -> other.owner() != US && other.end() == BattleLog.BulletEnd.HIT_BULLET)
                        .min(Comparator.comparingDouble(other -> seen.distanceTo(atEnd(other))))
                        .ifPresent(other ->
                                events.add(new Event.BulletHitBullet(seen, name(other.owner()), atEnd(other))));
            }
        }
    }

    private static Event.Bullet atEnd(BattleLog.Bullet bullet) {
        Point end = new Point(bullet.x(), bullet.y())
                .project(
                        bullet.heading(), Physics.bulletSpeed(bullet.power()) * (bullet.endTime() - bullet.fireTime()));
        return new Event.Bullet(end.x(), end.y(), bullet.heading(), bullet.power());
    }

    /** Orders that lead to where the log has the robot next. */
    private Orders orders(int turn, List<Integer> enemies) {
        int next = Math.min(turn + 1, us.lastTurn());
        double velocity = us.velocity()[next];
        BattleLog.Bullet fired = ourBullets.get(turn);
        Optional<BattleLog.Bullet> coming = Optional.ofNullable(ourBullets.higherEntry(turn))
                .or(() -> Optional.ofNullable(ourBullets.lastEntry()))
                .map(Map.Entry::getValue);
        // A shot leaves on the turn after its aim, and must still have the same target.
        Optional<Integer> target = Optional.ofNullable(fired).or(() -> coming).flatMap(field::aimedAt);
        return new Orders(
                new Drive(
                        Angles.relative(us.heading()[next] - us.heading()[turn]),
                        velocity == 0 ? 0 : velocity * Double.POSITIVE_INFINITY,
                        Math.abs(velocity)),
                Angles.relative(us.gunHeading()[next] - us.gunHeading()[turn]),
                Angles.relative(us.radarHeading()[next] - us.radarHeading()[turn]),
                fired == null ? 0 : fired.power(),
                coming.map(BattleLog.Bullet::power).orElse(POWER_WITHOUT_SHOTS),
                false,
                target.map(enemies::indexOf).orElse(-1));
    }

    private int nearestTo(int robot, int turn) {
        return IntStream.range(0, robots.size())
                .filter(other ->
                        other != robot && turn <= round.tracks().get(other).lastTurn())
                .boxed()
                .min(Comparator.comparingDouble(other -> body(robot, turn).distanceTo(body(other, turn))))
                .orElse(robot);
    }

    private Body body(int robot, int turn) {
        return field.at(robot, turn).body();
    }

    private String name(int robot) {
        return robots.get(robot).name();
    }
}
