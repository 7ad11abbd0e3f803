package hardpoint.lab;

import hardpoint.api.Canvas;
import hardpoint.api.Point;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.watch.Painting;
import hardpoint.lab.watch.RelivedBattle;
import hardpoint.worker.log.BattleLog;
import hardpoint.worker.log.BattleLog.Bullet;
import hardpoint.worker.log.BattleLog.BulletEnd;
import hardpoint.worker.log.BattleLog.ConsoleLine;
import hardpoint.worker.log.BattleLog.Points;
import hardpoint.worker.log.BattleLog.ScorePart;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A battle of three like rounds that can be checked on paper. The robots stand in a row at y = 300, 280 pixels apart
 * from x = 100. The last robot hits ours on turn 30. Ours hits the second robot on turn 60, and kills it on turn 100.
 */
final class ScriptedBattle {
    static final String MARKUP = "</script><!--<img src=x onerror=document.title=1>&amp;\u2028";
    static final int PAINT = 0xFF00FF;
    private static final int LAST_TURN = 100;

    private ScriptedBattle() {}

    static RelivedBattle of(String... names) {
        int last = names.length - 1;
        BattleLog.Round round = new BattleLog.Round(
                LAST_TURN,
                IntStream.rangeClosed(0, last).mapToObj(ScriptedBattle::track).toList(),
                List.of(hit(last, 0, 30), hit(0, 1, 60), hit(0, 1, LAST_TURN)),
                List.of(
                        new Points(30, last, ScorePart.BULLET_DAMAGE, 10),
                        new Points(60, 0, ScorePart.BULLET_DAMAGE, 10),
                        new Points(LAST_TURN, 0, ScorePart.SURVIVAL, 50)),
                List.of(
                        new ConsoleLine(5, 0, "ours at 5"),
                        new ConsoleLine(40, 1, "theirs at 40 " + MARKUP),
                        new ConsoleLine(LAST_TURN + 20, 0, "ours after the end"),
                        new ConsoleLine(90, last, "java.lang.Error: oops\n\tat their.Theirs.run")));
        Trace trace = new Trace(
                List.of(new Trace.Handover(0, 1, "surfer", ""), new Trace.Handover(0, 70, "ram", "it is weak")),
                List.of(new Trace.Mark(0, 45, "surfer", MARKUP)),
                List.of(new Trace.Counter("surfer", MARKUP, 7)),
                List.of(new Trace.VirtualShot(0, 40, 62, "knn", List.of(new Trace.VirtualBullet("knn", 0, false)))),
                List.of());
        return battle(List.of(names), 800, 600, round, trace);
    }

    /**
     * Three robots in that row, on a square field. On the last turn the third robot hits the second just after ours
     * does, and gets the bonus for the kill. The scoreboard, which saw an old scan, is wrong about each virtual bullet
     * of turn 40, and another gun fires on turn 80. Ours prints 250 lines.
     */
    static RelivedBattle melee(String... names) {
        BattleLog.Round round = new BattleLog.Round(
                LAST_TURN,
                IntStream.range(0, 3).mapToObj(ScriptedBattle::track).toList(),
                List.of(hit(2, 0, 30), hit(0, 1, 60), hit(2, 1, LAST_TURN), hit(0, 1, LAST_TURN)),
                List.of(
                        new Points(30, 2, ScorePart.BULLET_DAMAGE, 10),
                        new Points(LAST_TURN, 2, ScorePart.BULLET_KILL_BONUS, 2)),
                IntStream.range(0, 250)
                        .mapToObj(line -> new ConsoleLine(line / 3, 0, "line " + line))
                        .toList());
        List<Trace.VirtualBullet> rings = List.of(
                new Trace.VirtualBullet("knn", Math.PI / 2, false),
                new Trace.VirtualBullet("near", Math.PI / 2 + 0.06, false),
                new Trace.VirtualBullet("wide", 0.5, true));
        Trace trace = new Trace(
                List.of(new Trace.Handover(0, 1, "surfer", "")),
                List.of(),
                List.of(),
                List.of(
                        new Trace.VirtualShot(0, 40, 62, "knn", rings),
                        new Trace.VirtualShot(0, 80, 100, "near", rings)),
                List.of());
        return battle(List.of(names), 1000, 1000, round, trace);
    }

    private static RelivedBattle battle(List<String> names, int width, int height, BattleLog.Round round, Trace trace) {
        List<BattleLog.Participant> robots = IntStream.range(0, names.size())
                .mapToObj(robot -> new BattleLog.Participant(names.get(robot), robot, false))
                .toList();
        BattleLog log = new BattleLog(width, height, robots, Collections.nCopies(3, round));
        return new RelivedBattle(
                String.join(" against ", names),
                "-9007199254740993",
                2,
                "hardpoint battle " + MARKUP,
                log,
                true,
                trace,
                painting(),
                List.of());
    }

    private static BattleLog.Track track(int robot) {
        int hitOn = robot == 0 ? 30 : robot == 1 ? 60 : Integer.MAX_VALUE;
        return new BattleLog.Track(
                column(turn -> 100 + 280 * robot),
                column(turn -> 300),
                column(turn -> 0),
                column(turn -> 0),
                column(turn -> turn < hitOn ? 100 : 90),
                column(turn -> 0),
                column(turn -> 0),
                column(turn -> 0),
                robot == 1,
                robot == 0 ? List.of(80, 81, 82) : List.of(),
                List.of(),
                List.of());
    }

    private static double[] column(IntToDoubleFunction value) {
        return IntStream.rangeClosed(0, LAST_TURN).mapToDouble(value).toArray();
    }

    /** A bullet of power 2 flies 14 pixels a turn. */
    private static Bullet hit(int owner, int victim, int turn) {
        int flight = Math.min(turn, 20 * Math.abs(owner - victim));
        double heading = Math.signum(victim - owner) * Math.PI / 2;
        return new Bullet(owner, turn - flight, 100 + 280 * owner, 300, heading, 2, turn, BulletEnd.HIT_ROBOT, victim);
    }

    /** In the first round only, a block of lines at x = 4 times the turn, y = 500, and three texts. */
    private static Painting painting() {
        Painting painting = new Painting(0, 1);
        for (int turn = 1; turn <= LAST_TURN; turn++) {
            painting.startTurn(0, turn);
            Canvas canvas = painting.canvasOf("surfer");
            for (double x = 4 * turn - 3; x <= 4 * turn + 3; x += 0.5) {
                canvas.line(new Point(x, 490), new Point(x, 510), PAINT);
            }
            painting.canvasOf(MARKUP).text(new Point(10, 10), MARKUP, 0xFFFFFF);
            canvas.text(new Point(10, 586), "first line", 0xFFFFFF);
            canvas.text(new Point(10, 572), "second line", 0xFFFFFF);
        }
        return painting;
    }
}
