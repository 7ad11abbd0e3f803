package hardpoint.lab.why;

import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.lab.recording.BattleDetails;
import hardpoint.lab.recording.EngineRound;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.why.Explanation.BattleTurn;
import hardpoint.worker.log.BattleLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What explaining needs of one battle. It holds no tracks, so that a league's battles fit in memory together. */
final class BattleFacts {
    /** The driver of a robot that has no kernel. */
    static final String NO_PART = "";

    /** Energy that we lost to something other than a bullet. */
    record Collision(BattleTurn moment, double damage) {}

    /** A shot or a change of score of one opponent. */
    record OfSide<T>(int side, int round, T value) {}

    final String recording;
    final String robotKey;
    final String opponent;
    final Trace trace;
    final int rounds;
    final boolean duel;

    /** By side. A sentry has none. */
    final NavigableMap<Integer, Double> scores = new TreeMap<>();

    final List<RealShot> ourShots = new ArrayList<>();
    final List<OfSide<RealShot>> theirShots = new ArrayList<>();
    final List<OfSide<BattleLog.Points>> theirPoints = new ArrayList<>();
    final List<Collision> ourWallHits = new ArrayList<>();
    final List<Collision> theirRams = new ArrayList<>();
    final int turns;
    int ourRams;
    int skippedTurns;

    private final Map<Integer, NavigableMap<Integer, String>> drivers = new HashMap<>();

    BattleFacts(String recording, String opponent, BattleDetails details, SimpleGuns simpleGuns) {
        this.recording = recording;
        this.opponent = opponent;
        BattleLog log = details.log();
        robotKey = details.robotKey();
        trace = details.trace();
        rounds = log.rounds().size();
        turns = log.rounds().stream().mapToInt(BattleLog.Round::lastTurn).sum();
        duel = log.robots().stream().filter(robot -> !robot.sentry()).count() == 2;
        log.robots().stream()
                .filter(robot -> !robot.sentry())
                .forEach(robot -> scores.computeIfAbsent(robot.side(), log::score));
        trace.handovers()
                .forEach(handover -> drivers.computeIfAbsent(handover.round(), round -> new TreeMap<>())
                        .put(handover.turn(), handover.part()));
        for (int round = 0; round < rounds; round++) {
            ShotReader reader = new ShotReader(log, round, simpleGuns);
            readShots(log, round, reader);
            readRest(log, round, reader.robots());
        }
    }

    BattleTurn moment(int round, int turn) {
        return new BattleTurn(recording, opponent, round + 1, turn);
    }

    /** The APS that one point of a side's costs us in this battle, by RoboRumble's pairwise scoring. */
    double apsPerPoint(int side) {
        double both = scores.getOrDefault(0, 0.0) + scores.getOrDefault(side, 0.0);
        return both == 0 || !scores.containsKey(side) ? 0 : 100 / both / (scores.size() - 1);
    }

    /** Two robots with no points are even, which concedes 50 without a point to show for it. */
    double concededInDraws() {
        double ours = scores.getOrDefault(0, 0.0);
        return scores.tailMap(1).values().stream()
                        .filter(theirs -> ours + theirs == 0)
                        .count()
                * 50.0
                / (scores.size() - 1);
    }

    double conceded() {
        return concededInDraws()
                + scores.tailMap(1).entrySet().stream()
                        .mapToDouble(side -> side.getValue() * apsPerPoint(side.getKey()))
                        .sum();
    }

    private String driver(int round, int turn) {
        Map.Entry<Integer, String> latest =
                drivers.getOrDefault(round, new TreeMap<>()).floorEntry(turn);
        return latest == null ? NO_PART : latest.getValue();
    }

    private void readShots(BattleLog log, int round, ShotReader reader) {
        Map<Integer, Trace.Belief> beliefs = new HashMap<>();
        trace.beliefs().stream()
                .filter(belief -> duel && belief.round() == round)
                .forEach(belief -> beliefs.put(belief.fireTime(), belief));
        for (BattleLog.Bullet bullet : log.rounds().get(round).bullets()) {
            int side = log.robots().get(bullet.owner()).side();
            reader.targetOf(bullet)
                    .filter(target -> (side == 0) != (log.robots().get(target).side() == 0))
                    .map(target -> reader.read(
                            bullet,
                            target,
                            moment(round, bullet.fireTime()),
                            driver(round, bullet.fireTime()),
                            side == 0 ? null : beliefs.get(bullet.fireTime())))
                    .ifPresent(side == 0 ? ourShots::add : shot -> theirShots.add(new OfSide<>(side, round, shot)));
        }
    }

    private void readRest(BattleLog log, int number, EngineRound robots) {
        BattleLog.Round round = log.rounds().get(number);

        for (BattleLog.Points points : round.points()) {
            BattleLog.Participant robot = log.robots().get(points.robot());
            if (robot.side() != 0 && !robot.sentry()) {
                theirPoints.add(new OfSide<>(robot.side(), number, points));
            }
        }
        for (int robot = 0; robot < log.robots().size(); robot++) {
            if (log.robots().get(robot).side() == 0) {
                readCollisions(log, number, robot, robots);
            }
        }
    }

    private void readCollisions(BattleLog log, int round, int robot, EngineRound robots) {
        List<BattleLog.Track> tracks = log.rounds().get(round).tracks();
        ourRams += tracks.get(robot).rams().size();
        skippedTurns += tracks.get(robot).skippedTurns().size();
        for (int turn : tracks.get(robot).wallHits()) {
            // The engine hides the speed of impact, and charges no basic Robot, so the energy has the last word.
            Snapshot before = robots.at(robot, turn - 1);
            double most = Physics.wallDamage(Math.min(Physics.MAX_SPEED, Math.abs(before.velocity()) + 1));
            double damage =
                    Math.min(most, before.energy() - robots.at(robot, turn).energy());
            if (damage > 0) {
                ourWallHits.add(new Collision(moment(round, turn), damage));
            }
        }
        for (int other = 0; other < tracks.size(); other++) {
            for (int turn : log.robots().get(other).side() == 0
                    ? List.<Integer>of()
                    : tracks.get(other).rams()) {
                double gap = robots.at(other, turn).distanceTo(robots.at(robot, turn));
                if (turn <= tracks.get(robot).lastTurn() && gap < 2 * (Physics.HALF_DIAGONAL + Physics.MAX_SPEED)) {
                    theirRams.add(new Collision(moment(round, turn), Physics.RAM_DAMAGE));
                }
            }
        }
    }
}
