package hardpoint.lab.watch;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.log.BattleLog;
import hardpoint.worker.log.BattleLog.BulletEnd;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One round of an {@link ObservedLog}. Our robot is robot 0. */
final class ObservedRound {
    private static final double UNKNOWN = Double.NaN;
    private static final State UNSEEN =
            new State(new Body(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN), UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN);

    private record State(Body body, double energy, double gunHeading, double gunHeat, double radarHeading) {}

    private record Impact(Event.Bullet bullet, BulletEnd end, int victim) {}

    private final List<String> enemyNames;
    private final Map<Integer, NavigableMap<Integer, State>> states = new HashMap<>();
    private final Map<Integer, Integer> deaths = new HashMap<>();
    private final Map<Integer, List<Impact>> impacts = new HashMap<>();
    private final List<Integer> wallHits = new ArrayList<>();
    private final List<Integer> rams = new ArrayList<>();
    private int lastTurn;
    private boolean won;

    /** @param enemyNames shared by the rounds, which add to it each robot that they meet */
    ObservedRound(List<String> enemyNames) {
        this.enemyNames = enemyNames;
    }

    void add(World world, Observation seen) {
        if (won) {
            return;
        }
        won = seen.others() == 0;
        lastTurn = seen.time();
        statesOf(0)
                .put(
                        lastTurn,
                        new State(seen.body(), seen.energy(), seen.gunHeading(), seen.gunHeat(), seen.radarHeading()));
        for (Enemy enemy : world.enemies()) {
            NavigableMap<Integer, State> known = statesOf(robotNamed(enemy.name()));
            for (Snapshot at = enemy.last(); !known.containsKey(at.time()); at = at.ago(1)) {
                known.put(at.time(), new State(at.body(), at.energy(), UNKNOWN, UNKNOWN, UNKNOWN));
            }
        }
        seen.events().forEach(this::add);
    }

    private void add(Event event) {
        if (event instanceof Event.BulletHit hit) {
            addImpact(hit.bullet(), BulletEnd.HIT_ROBOT, robotNamed(hit.victim()));
        } else if (event instanceof Event.HitByBullet hit) {
            addImpact(hit.bullet(), BulletEnd.HIT_ROBOT, 0);
        } else if (event instanceof Event.BulletHitBullet hit) {
            addImpact(hit.ours(), BulletEnd.HIT_BULLET, -1);
            addImpact(hit.theirs(), BulletEnd.HIT_BULLET, -1);
        } else if (event instanceof Event.Death death) {
            deaths.put(robotNamed(death.name()), lastTurn);
        } else if (event instanceof Event.WallHit) {
            wallHits.add(lastTurn);
        } else if (event instanceof Event.HitRobot ram && ram.ourFault()) {
            rams.add(lastTurn);
        }
    }

    private void addImpact(Event.Bullet bullet, BulletEnd end, int victim) {
        impacts.computeIfAbsent(lastTurn, turn -> new ArrayList<>()).add(new Impact(bullet, end, victim));
    }

    private int robotNamed(String name) {
        if (!enemyNames.contains(name)) {
            enemyNames.add(name);
        }
        return 1 + enemyNames.indexOf(name);
    }

    private NavigableMap<Integer, State> statesOf(int robot) {
        return states.computeIfAbsent(robot, key -> new TreeMap<>());
    }

    /** A robot stays where it was last seen. Nobody is told of turn 0, which differs little from turn 1. */
    private State stateAt(int robot, int turn) {
        Map.Entry<Integer, State> latest = statesOf(robot).floorEntry(Math.max(1, turn));
        return latest == null ? UNSEEN : latest.getValue();
    }

    BattleLog.Round finish(List<BattleOutcome.Bullet> bullets, Arena arena) {
        if (!won) {
            // A robot is not told of the turn on which it dies.
            lastTurn++;
            deaths.put(0, lastTurn);
        }
        return new BattleLog.Round(
                lastTurn,
                IntStream.rangeClosed(0, enemyNames.size())
                        .mapToObj(this::track)
                        .toList(),
                bullets.stream()
                        .filter(bullet ->
                                bullet.fireTime() < lastTurn && (bullet.owner() == 0 || !enemyNames.isEmpty()))
                        .map(bullet -> path(bullet, arena))
                        .toList(),
                List.of(),
                List.of());
    }

    private BattleLog.Track track(int robot) {
        List<State> all = IntStream.rangeClosed(0, deaths.getOrDefault(robot, lastTurn))
                .mapToObj(turn -> stateAt(robot, turn))
                .toList();
        return new BattleLog.Track(
                column(all, state -> state.body.x()),
                column(all, state -> state.body.y()),
                column(all, state -> state.body.heading()),
                column(all, state -> state.body.velocity()),
                column(all, State::energy),
                column(all, State::gunHeading),
                column(all, State::gunHeat),
                column(all, State::radarHeading),
                deaths.containsKey(robot),
                robot == 0 ? wallHits : List.of(),
                robot == 0 ? rams : List.of(),
                List.of());
    }

    private static double[] column(List<State> all, ToDoubleFunction<State> value) {
        return all.stream().mapToDouble(value).toArray();
    }

    private BattleLog.Bullet path(BattleOutcome.Bullet shot, Arena arena) {
        Point origin = new Point(shot.x(), shot.y());
        double speed = Physics.bulletSpeed(shot.power());
        int turn = shot.fireTime();
        BulletEnd end = BulletEnd.ROUND_ENDED;
        int victim = -1;
        while (end == BulletEnd.ROUND_ENDED && turn < lastTurn) {
            turn++;
            Point place = origin.project(shot.heading(), speed * (turn - shot.fireTime()));
            for (Impact impact : impacts.getOrDefault(turn, List.of())) {
                if (Math.abs(Angles.relative(impact.bullet.heading() - shot.heading())) < 1e-6
                        && place.distanceTo(impact.bullet) < Physics.HALF_DIAGONAL + 2 * speed) {
                    end = impact.end;
                    victim = impact.victim;
                }
            }
            if (end == BulletEnd.ROUND_ENDED && isOutside(place, arena)) {
                end = BulletEnd.HIT_WALL;
            }
        }
        int owner = shot.owner() == 0 ? 0 : enemyNearest(origin, shot.fireTime());
        return new BattleLog.Bullet(
                owner, shot.fireTime(), shot.x(), shot.y(), shot.heading(), shot.power(), turn, end, victim);
    }

    private static boolean isOutside(Point place, Arena arena) {
        return Math.min(place.x(), place.y()) < 0 || place.x() > arena.width() || place.y() > arena.height();
    }

    /** The recording numbers a bullet's owner as the engine does, but knows robots only by name. */
    private int enemyNearest(Point origin, int turn) {
        return IntStream.rangeClosed(1, enemyNames.size())
                .boxed()
                .min(Comparator.<Integer, Boolean>comparing(robot -> deaths.getOrDefault(robot, turn) < turn)
                        .thenComparingDouble(robot -> origin.distanceTo(stateAt(robot, turn).body)))
                .orElseThrow();
    }
}
