package hardpoint.kernel.world;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Snapshot;
import hardpoint.api.Tally;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import hardpoint.kernel.turn.Event;
import org.jspecify.annotations.Nullable;

/** What is known of one enemy, for the whole battle. */
public final class EnemyModel implements Enemy {
    /** Past this many turns without a scan, where the enemy has been is a guess that no gun should learn from. */
    public static final int MAX_SCAN_AGE = 16;

    /** Past this many turns between scans, a drop says too little about when or whether it fired. */
    private static final int MAX_GAP = 12;

    private final EnergyDropDetector detector;
    private final FireHistory ourFireHistory = new FireHistory();
    private final FireHistory theirFireHistory = new FireHistory();
    private final Arena arena;
    private final String name;
    private final boolean sentry;
    private Snapshot last;

    private Tally ourShots = Tally.NONE;
    private Tally theirShots = Tally.NONE;

    EnemyModel(Arena arena, Event.Scan scan, int time) {
        this.arena = arena;
        name = scan.name();
        sentry = scan.sentry();
        detector = new EnergyDropDetector(arena);
        last = ScanInterpolator.extend(null, time, scan.body(), scan.energy());
    }

    /** Takes the first scan of a round. */
    void appear(Event.Scan scan, int time) {
        last = ScanInterpolator.extend(null, time, scan.body(), scan.energy());
        detector.startRound();
        ourFireHistory.startRound();
        theirFireHistory.startRound();
    }

    /** Takes a later scan, and returns the wave of a shot that it reveals. */
    @Nullable
    Wave update(Event.Scan scan, Snapshot me) {
        Snapshot before = last;
        int time = me.time();
        if (time <= before.time()) {
            return null;
        }
        last = ScanInterpolator.extend(before, time, scan.body(), scan.energy());
        double power = detector.read(before, last);
        if (power == 0 || time - before.time() > MAX_GAP) {
            return null;
        }
        int earliest = Math.min(time - 1, Math.max(before.time(), detector.coolTime()));
        int fireTime = (earliest + time - 1) / 2;
        Snapshot origin = last.ago(time - fireTime);
        Trigger trigger = theirFireHistory.at(fireTime, fireTime);
        detector.fired(fireTime, power);
        theirFireHistory.fired(fireTime);
        return new Wave(arena, origin, fireTime, power, origin.ago(1), me.ago(time - fireTime + 1), trigger);
    }

    EnergyDropDetector detector() {
        return detector;
    }

    /** Whether the radar has not seen it for two full sweeps. */
    public boolean isLost(int time) {
        return time - last.time() > MAX_SCAN_AGE;
    }

    void firedAt(int time) {
        ourFireHistory.fired(time);
    }

    /** Our own shot timing against it, for a wave that leaves at this time. */
    public Trigger ourTrigger(int fireTime, int ourCoolTime) {
        return ourFireHistory.at(fireTime, ourCoolTime);
    }

    void count(boolean ours, Fate fate, double damage) {
        if (ours) {
            ourShots = ourShots.plus(fate, damage);
        } else {
            theirShots = theirShots.plus(fate, damage);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Snapshot last() {
        return last;
    }

    @Override
    public boolean sentry() {
        return sentry;
    }

    @Override
    public int coolTime() {
        return detector.coolTime();
    }

    @Override
    public Trigger trigger(int fireTime) {
        return theirFireHistory.at(fireTime, coolTime());
    }

    @Override
    public double lastPower() {
        return detector.lastPower();
    }

    @Override
    public Tally ourShots() {
        return ourShots;
    }

    @Override
    public Tally theirShots() {
        return theirShots;
    }
}
