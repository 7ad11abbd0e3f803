package hardpoint.lab.recording;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.worker.log.BattleLog;
import hardpoint.worker.log.BattleLog.BulletEnd;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Converts a recording of format 1 to the nearest thing to the engine's log: what the robot saw, and the true bullets.
 * The log has no points and no consoles, and NaN wherever the robot did not know. Our robot is robot 0.
 */
public final class Format1Log {

    private final Arena arena;
    private final List<String> enemies;
    private final NavigableMap<Integer, Observation> seen = new TreeMap<>();
    private final List<BattleLog.Track> tracks = new ArrayList<>();
    private final int lastTurn;

    public static BattleLog of(Recording recording) {
        List<Observation> turns = new ArrayList<>();
        recording.forEachTurn(turn -> turns.add(turn.observation()));
        List<String> enemies = turns.stream()
                .flatMap(Format1Log::scans)
                .map(Event.Scan::name)
                .distinct()
                .toList();
        List<BattleLog.Participant> robots =
                new ArrayList<>(List.of(new BattleLog.Participant(recording.robot(), 0, false)));
        enemies.forEach(enemy -> robots.add(new BattleLog.Participant(enemy, robots.size(), false)));
        Arena arena = recording.content().arena();
        List<Recording.TrueBullet> bullets = recording.bullets();
        List<BattleLog.Round> rounds = new ArrayList<>();
        turns.stream()
                .collect(Collectors.groupingBy(Observation::round, TreeMap::new, Collectors.toList()))
                .forEach((number, round) -> rounds.add(new Format1Log(arena, enemies, round)
                        .with(bullets.stream().filter(bullet -> bullet.round() == number))));
        return new BattleLog((int) arena.width(), (int) arena.height(), robots, rounds);
    }

    private Format1Log(Arena arena, List<String> enemies, List<Observation> round) {
        this.arena = arena;
        this.enemies = enemies;
        Optional<Integer> victory = round.stream()
                .filter(turn -> turn.others() == 0)
                .map(Observation::time)
                .findFirst();
        // A robot is not told of the turn on which it dies.
        lastTurn = victory.orElse(round.get(round.size() - 1).time() + 1);
        round.stream().filter(turn -> turn.time() <= lastTurn).forEach(turn -> seen.put(turn.time(), turn));
        tracks.add(ourTrack(victory.isEmpty()));
        enemies.forEach(enemy -> tracks.add(trackOf(enemy)));
    }

    private BattleLog.Round with(Stream<Recording.TrueBullet> bullets) {
        List<BattleLog.Bullet> paths = bullets.filter(
                        bullet -> bullet.fireTime() < lastTurn && (bullet.owner() == 0 || !enemies.isEmpty()))
                .map(this::path)
                .toList();
        return new BattleLog.Round(lastTurn, tracks, paths, List.of(), List.of());
    }

    private static Stream<Event.Scan> scans(Observation turn) {
        return turn.events().stream().filter(Event.Scan.class::isInstance).map(Event.Scan.class::cast);
    }

    private List<Integer> turnsWith(Predicate<Event> test) {
        return seen.values().stream()
                .filter(turn -> turn.events().stream().anyMatch(test))
                .map(Observation::time)
                .toList();
    }

    private BattleLog.Track ourTrack(boolean died) {
        return new BattleLog.Track(
                column(seen, lastTurn, turn -> turn.body().x()),
                column(seen, lastTurn, turn -> turn.body().y()),
                column(seen, lastTurn, turn -> turn.body().heading()),
                column(seen, lastTurn, turn -> turn.body().velocity()),
                column(seen, lastTurn, Observation::energy),
                column(seen, lastTurn, Observation::gunHeading),
                column(seen, lastTurn, Observation::gunHeat),
                column(seen, lastTurn, Observation::radarHeading),
                died,
                turnsWith(Event.WallHit.class::isInstance),
                turnsWith(event -> event instanceof Event.HitRobot ram && ram.ourFault()),
                List.of());
    }

    private BattleLog.Track trackOf(String enemy) {
        NavigableMap<Integer, Event.Scan> scans = new TreeMap<>();
        seen.forEach((time, turn) ->
                scans(turn).filter(scan -> scan.name().equals(enemy)).forEach(scan -> scans.put(time, scan)));
        List<Integer> death = turnsWith(new Event.Death(enemy)::equals);
        int end = death.isEmpty() ? lastTurn : death.get(0);
        double[] unknown = column(scans, end, scan -> Double.NaN);
        return new BattleLog.Track(
                column(scans, end, scan -> scan.body().x()),
                column(scans, end, scan -> scan.body().y()),
                column(scans, end, scan -> scan.body().heading()),
                column(scans, end, scan -> scan.body().velocity()),
                column(scans, end, Event.Scan::energy),
                unknown,
                unknown,
                unknown,
                !death.isEmpty(),
                List.of(),
                List.of(),
                List.of());
    }

    /** A robot stays as it was last seen. Nobody is told of turn 0, which differs little from turn 1. */
    private static <T> double[] column(NavigableMap<Integer, T> known, int end, ToDoubleFunction<T> value) {
        return IntStream.rangeClosed(0, end)
                .mapToObj(turn -> known.floorEntry(Math.max(1, turn)))
                .mapToDouble(latest -> latest == null ? Double.NaN : value.applyAsDouble(latest.getValue()))
                .toArray();
    }

    private BattleLog.Bullet path(Recording.TrueBullet shot) {
        double speed = Physics.bulletSpeed(shot.power());
        for (int turn = shot.fireTime() + 1; turn <= lastTurn; turn++) {
            Point place = shot.origin().project(shot.heading(), speed * (turn - shot.fireTime()));
            Predicate<Event.Bullet> isThis =
                    bullet -> Math.abs(Angles.relative(bullet.heading() - shot.heading())) < 1e-6
                            && place.distanceTo(bullet) < Physics.HALF_DIAGONAL + 2 * speed;
            for (Event event : seen.containsKey(turn) ? seen.get(turn).events() : List.<Event>of()) {
                if (event instanceof Event.BulletHit hit && isThis.test(hit.bullet())) {
                    int victim = enemies.indexOf(hit.victim());
                    return ended(shot, turn, BulletEnd.HIT_ROBOT, victim < 0 ? -1 : victim + 1);
                } else if (event instanceof Event.HitByBullet hit && isThis.test(hit.bullet())) {
                    return ended(shot, turn, BulletEnd.HIT_ROBOT, 0);
                } else if (event instanceof Event.BulletHitBullet met
                        && (isThis.test(met.ours()) || isThis.test(met.theirs()))) {
                    return ended(shot, turn, BulletEnd.HIT_BULLET, -1);
                }
            }
            if (Math.min(place.x(), place.y()) < 0 || place.x() > arena.width() || place.y() > arena.height()) {
                return ended(shot, turn, BulletEnd.HIT_WALL, -1);
            }
        }
        return ended(shot, lastTurn, BulletEnd.ROUND_ENDED, -1);
    }

    private BattleLog.Bullet ended(Recording.TrueBullet shot, int turn, BulletEnd end, int victim) {
        Point origin = shot.origin();
        int owner = shot.owner() == 0 ? 0 : enemyNearest(origin, shot.fireTime());
        return new BattleLog.Bullet(
                owner, shot.fireTime(), origin.x(), origin.y(), shot.heading(), shot.power(), turn, end, victim);
    }

    /** The recording numbers a bullet's owner as the engine does, but knows robots only by name. */
    private int enemyNearest(Point origin, int turn) {
        return IntStream.range(1, tracks.size())
                .filter(robot -> turn <= tracks.get(robot).lastTurn())
                .boxed()
                .min(Comparator.comparingDouble(robot -> origin.distanceTo(
                        new Point(tracks.get(robot).x()[turn], tracks.get(robot).y()[turn]))))
                .orElse(1);
    }
}
