package hardpoint.worker.log;

import hardpoint.worker.log.BattleLog.Bullet;
import hardpoint.worker.log.BattleLog.BulletEnd;
import hardpoint.worker.log.BattleLog.ScorePart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import robocode.Rules;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.IScoreSnapshot;
import robocode.control.snapshot.ITurnSnapshot;

/** Turns the engine's snapshots of one round into its part of a {@link BattleLog}. */
public final class RoundLogger {
    private static final List<ScorePart> SCORE_PARTS = List.of(ScorePart.values());
    private static final Pattern SKIPPED_TURN = Pattern.compile("(?m)^SYSTEM: .* skipped turn (\\d{1,9})$");

    /** A robot that prints on every turn would otherwise make a log that no browser opens. */
    private static final int MAX_CONSOLE_CHARS = 500_000;

    private record BulletKey(int owner, int id) {}

    private final List<TrackLogger> tracks;
    private final Map<BulletKey, Bullet> bullets = new LinkedHashMap<>();
    private final List<BattleLog.Points> points = new ArrayList<>();
    private final List<BattleLog.ConsoleLine> console = new ArrayList<>();
    private final double[][] scores;
    private final int[] consoleChars;
    private IRobotSnapshot[] previous;
    private int lastTurn;

    public RoundLogger(ITurnSnapshot start) {
        previous = start.getRobots();
        tracks = Arrays.stream(previous).map(robot -> new TrackLogger()).toList();
        scores = new double[previous.length][SCORE_PARTS.size()];
        consoleChars = new int[previous.length];
        for (int robot = 0; robot < previous.length; robot++) {
            tracks.get(robot).add(0, previous[robot]);
            addConsole(0, robot, previous[robot].getOutputStreamSnapshot());
        }
    }

    /** @param counts false after the turn that decided the round */
    public void add(ITurnSnapshot turn, boolean counts) {
        IRobotSnapshot[] robots = turn.getRobots();
        for (int robot = 0; robot < robots.length; robot++) {
            addConsole(turn.getTurn(), robot, robots[robot].getOutputStreamSnapshot());
        }
        if (!counts) {
            return;
        }
        lastTurn = turn.getTurn();
        for (int robot = 0; robot < robots.length; robot++) {
            tracks.get(robot).add(lastTurn, robots[robot]);
            addPoints(robot, robots[robot].getScoreSnapshot());
            addSkippedTurns(robot, robots[robot].getOutputStreamSnapshot());
        }
        for (IBulletSnapshot bullet : turn.getBullets()) {
            if (wasFired(bullet)) {
                addBullet(bullet);
            }
        }
        previous = robots;
    }

    /** The engine also shows explosions as bullets, and what a team loses with its leader as an impossibly strong one. */
    public static boolean wasFired(IBulletSnapshot bullet) {
        return !bullet.isExplosion() && bullet.getPower() <= Rules.MAX_BULLET_POWER;
    }

    private void addConsole(int turn, int robot, String text) {
        if (text != null && !text.isEmpty() && consoleChars[robot] <= MAX_CONSOLE_CHARS) {
            consoleChars[robot] += text.length();
            String cut = consoleChars[robot] > MAX_CONSOLE_CHARS ? "\n[the rest of this round is left out]" : "";
            console.add(new BattleLog.ConsoleLine(turn, robot, text.stripTrailing() + cut));
        }
    }

    private void addSkippedTurns(int robot, String text) {
        if (text != null && !text.isEmpty()) {
            SKIPPED_TURN
                    .matcher(text)
                    .results()
                    .forEach(skip -> tracks.get(robot).skipped(Integer.parseInt(skip.group(1))));
        }
    }

    private void addPoints(int robot, IScoreSnapshot score) {
        for (ScorePart part : SCORE_PARTS) {
            double now = switch (part) {
                case BULLET_DAMAGE -> score.getCurrentBulletDamageScore();
                case BULLET_KILL_BONUS -> score.getCurrentBulletKillBonus();
                case RAM_DAMAGE -> score.getCurrentRammingDamageScore();
                case RAM_KILL_BONUS -> score.getCurrentRammingKillBonus();
                case SURVIVAL -> score.getCurrentSurvivalScore();
                case LAST_SURVIVOR_BONUS -> score.getCurrentSurvivalBonus();
            };
            int index = SCORE_PARTS.indexOf(part);
            if (now != scores[robot][index]) {
                points.add(new BattleLog.Points(lastTurn, robot, part, now - scores[robot][index]));
                scores[robot][index] = now;
            }
        }
    }

    private void addBullet(IBulletSnapshot bullet) {
        int owner = bullet.getOwnerIndex();
        BulletKey key = new BulletKey(owner, bullet.getBulletId());
        Bullet known = bullets.get(key);
        if (known != null && known.end() != BulletEnd.ROUND_ENDED) {
            return;
        }
        BulletEnd end = switch (bullet.getState()) {
            case HIT_VICTIM -> BulletEnd.HIT_ROBOT;
            case HIT_BULLET -> BulletEnd.HIT_BULLET;
            case FIRED, MOVING -> BulletEnd.ROUND_ENDED;
            default -> BulletEnd.HIT_WALL;
        };
        bullets.put(
                key,
                new Bullet(
                        owner,
                        known == null ? lastTurn - 1 : known.fireTime(),
                        known == null ? previous[owner].getX() : known.x(),
                        known == null ? previous[owner].getY() : known.y(),
                        bullet.getHeading(),
                        bullet.getPower(),
                        lastTurn,
                        end,
                        end == BulletEnd.HIT_ROBOT ? bullet.getVictimIndex() : -1));
    }

    public BattleLog.Round finish() {
        return new BattleLog.Round(
                lastTurn,
                tracks.stream().map(TrackLogger::finish).toList(),
                List.copyOf(bullets.values()),
                points,
                console);
    }
}
