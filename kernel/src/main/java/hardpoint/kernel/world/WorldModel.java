package hardpoint.kernel.world;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Turns observations into the {@link World} that parts see. */
public final class WorldModel implements World {
    /** Past this many turns without a scan, where the enemy has been is a guess that no gun should learn from. */
    public static final int MAX_SCAN_AGE = 16;

    private final Arena arena;
    private final LongSupplier clock;
    private final RoundScorer scorer = new RoundScorer();
    private final Map<String, EnemyModel> known = new HashMap<>();
    private final List<EnemyModel> living = new ArrayList<>();
    private final BulletTracker shots = new BulletTracker();
    private final OwnEnergyTracker ledger = new OwnEnergyTracker();
    private final List<Enemy> enemies = Collections.unmodifiableList(living);
    private final List<Shot> incoming = Collections.unmodifiableList(shots.incoming);
    private final List<Shot> outgoing = Collections.unmodifiableList(shots.outgoing);
    private final List<Shot> detected = Collections.unmodifiableList(shots.detected);
    private final List<Shot> ended = Collections.unmodifiableList(shots.ended);
    private Observation now = new Observation(-1, 0, new Body(0, 0, 0, 0), 0, 0, 0, 0, 0, List.of());
    private Snapshot me = ScanInterpolator.extend(null, 0, now.body(), 0);
    private @Nullable EnemyModel target;
    private boolean rammed;

    public WorldModel(Arena arena, LongSupplier clock) {
        this.arena = arena;
        this.clock = clock;
    }

    public void update(Observation observation) {
        boolean newRound = observation.round() != now.round();
        int elapsed = observation.time() - now.time();
        shots.startTurn();
        if (newRound) {
            living.clear();
            shots.startRound();
            scorer.startRound();
            target = null;
        } else if (elapsed > 1) {
            // Our orders came late, so a bullet among them left at a time that we do not know.
            shots.outgoing.removeIf(shot -> shot.wave().fireTime() == now.time());
        }
        now = observation;
        me = ScanInterpolator.extend(newRound ? null : me, now.time(), now.body(), now.energy());
        rammed = false;
        List<Event> events = now.events();
        for (int index = 0; index < events.size(); index++) {
            status(events.get(index));
        }
        if (!newRound && elapsed == 1 && ledger.wasDrained(now.energy())) {
            living.forEach(enemy -> enemy.detector.explainInactivity(OwnEnergyTracker.DRAIN));
        }
        for (int index = 0; index < events.size(); index++) {
            if (events.get(index) instanceof Event.Scan scan) {
                scan(scan);
            }
        }
        // Bullets are matched last, since one fired at point-blank range hits on the turn that reveals it.
        for (int index = 0; index < events.size(); index++) {
            matchBullets(events.get(index));
        }
        shots.endMisses(me);
        scorer.count(shots.ended, others() == 0);
        keepTarget();
    }

    private void status(Event event) {
        if (event instanceof Event.BulletHit hit) {
            ledger.add(Physics.refund(hit.bullet().power()));
            explain(hit.victim(), -Physics.damage(hit.bullet().power()));
        } else if (event instanceof Event.HitByBullet hit) {
            ledger.add(-Physics.damage(hit.bullet().power()));
            explain(hit.shooter(), Physics.refund(hit.bullet().power()));
        } else if (event instanceof Event.HitRobot ram) {
            ledger.add(-Physics.RAM_DAMAGE);
            explain(ram.other(), -Physics.RAM_DAMAGE);
            rammed |= ram.ourFault();
        } else if (event instanceof Event.WallHit) {
            ledger.hitWall();
        } else if (event instanceof Event.Death death) {
            living.remove(known.get(death.name()));
        }
    }

    private void explain(String name, double change) {
        EnemyModel enemy = known.get(name);
        if (enemy != null) {
            enemy.detector.explain(change);
        }
    }

    private void scan(Event.Scan scan) {
        EnemyModel enemy = known.get(scan.name());
        if (enemy == null) {
            enemy = new EnemyModel(arena, scan, time());
            known.put(scan.name(), enemy);
        }
        if (!living.contains(enemy)) {
            living.add(enemy);
            enemy.appear(scan, time());
            return;
        }
        Wave wave = enemy.update(scan, me);
        if (wave != null) {
            shots.detect(new TrackedShot(wave, enemy, false, Double.NaN));
        }
    }

    private void matchBullets(Event event) {
        if (event instanceof Event.BulletHit hit) {
            shots.endOurs(hit.bullet(), Fate.HIT, hit.victim());
        } else if (event instanceof Event.HitByBullet hit) {
            shots.endTheirs(hit.shooter(), hit.bullet(), Fate.HIT, time());
        } else if (event instanceof Event.BulletHitBullet met) {
            shots.endOurs(met.ours(), Fate.SHOT_DOWN, null);
            shots.endTheirs(met.shooter(), met.theirs(), Fate.SHOT_DOWN, time());
        }
    }

    /** Keeps the target while it lives. Until a part chooses, a lost one gives way to the nearest. */
    private void keepTarget() {
        for (int index = living.size() - 1; index >= 0; index--) {
            // A skipped turn can hide a death, which then shows only in the count of others.
            if (time() - living.get(index).last().time() > MAX_SCAN_AGE && living.size() > others()) {
                living.remove(index);
            }
        }
        if (others() == 0 || !living.contains(target)) {
            target = others() == 0
                    ? null
                    : targets().stream()
                            .min(Comparator.comparingDouble(enemy -> me.distanceTo(enemy.last())))
                            .orElse(null);
        }
    }

    /** The enemies that are worth a shot: all but sentries. */
    public List<EnemyModel> targets() {
        return living.stream().filter(enemy -> !enemy.sentry()).toList();
    }

    /** Takes a place in {@link #enemies}; one that is no target is ignored. */
    public void aimAt(int index) {
        if (target != null
                && index >= 0
                && index < living.size()
                && !living.get(index).sentry()) {
            target = living.get(index);
        }
    }

    public TrackedShot fire(Wave wave, EnemyModel enemy) {
        TrackedShot shot = new TrackedShot(wave, enemy, true, gunHeading());
        shots.outgoing.add(shot);
        enemy.ourFireHistory.fired(time());
        return shot;
    }

    public void ordered(Orders orders) {
        ledger.open(me, orders);
    }

    public List<EnemyModel> living() {
        return living;
    }

    @Nullable
    public EnemyModel targetModel() {
        return target;
    }

    @Override
    public Body predict(Drive drive) {
        if (me.energy() == 0) {
            return me.body().next(Drive.STILL, arena);
        }
        // A robot that has just rammed cannot turn.
        return me.body().next(rammed ? drive.withoutTurn() : drive, arena);
    }

    @Override
    public Arena arena() {
        return arena;
    }

    @Override
    public int round() {
        return now.round();
    }

    @Override
    public int time() {
        return now.time();
    }

    @Override
    public Snapshot me() {
        return me;
    }

    @Override
    public double gunHeading() {
        return now.gunHeading();
    }

    @Override
    public double gunHeat() {
        return now.gunHeat();
    }

    @Override
    public double radarHeading() {
        return now.radarHeading();
    }

    @Override
    public int others() {
        return now.others();
    }

    @Override
    public List<Enemy> enemies() {
        return enemies;
    }

    @Override
    public Optional<Enemy> target() {
        return Optional.ofNullable(target);
    }

    @Override
    public List<Shot> incoming() {
        return incoming;
    }

    @Override
    public List<Shot> outgoing() {
        return outgoing;
    }

    @Override
    public List<Shot> detected() {
        return detected;
    }

    @Override
    public List<Shot> ended() {
        return ended;
    }

    @Override
    public RoundResult roundSoFar() {
        return scorer.result(round(), others() == 0);
    }

    @Override
    public long nanoTime() {
        return clock.getAsLong();
    }
}
