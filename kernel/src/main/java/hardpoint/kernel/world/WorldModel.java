package hardpoint.kernel.world;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Team;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Turns observations into the {@link World} that parts see. */
public final class WorldModel implements World {
    private final Arena arena;
    private final LongSupplier clock;
    private final EnemyTracker enemies;
    private final List<Enemy> enemiesView;
    private final BulletTracker bullets = new BulletTracker();
    private final OwnEnergyTracker ownEnergy = new OwnEnergyTracker();
    private final TeamModel team;
    private final RoundScorer scorer = new RoundScorer();
    private Observation now = new Observation(-1, 0, new Body(0, 0, 0, 0), 0, 0, 0, 0, 0, List.of());
    private Snapshot me = ScanInterpolator.extend(null, 0, now.body(), 0);
    private boolean rammed;

    public WorldModel(Arena arena, LongSupplier clock) {
        this.arena = arena;
        this.clock = clock;
        enemies = new EnemyTracker(arena);
        team = new TeamModel(arena);
        enemiesView = Collections.unmodifiableList(enemies.living());
    }

    public void update(Observation observation) {
        boolean newRound = observation.round() != now.round();
        int elapsed = observation.time() - now.time();
        bullets.startTurn();
        if (newRound) {
            enemies.startRound();
            bullets.startRound();
            scorer.startRound();
        } else if (elapsed > 1) {
            // Our orders came late, so a bullet among them left at a time that we do not know.
            bullets.forgetOursFiredAt(now.time());
        }
        now = team.update(observation, newRound);
        me = ScanInterpolator.extend(newRound ? null : me, now.time(), now.body(), now.energy());
        rammed = false;
        if (team.size() > 1) {
            team.relay((event, time) -> enemies.relay(event, me.ago(me.time() - time), bullets));
        }
        List<Event> events = now.events();
        for (int index = 0; index < events.size(); index++) {
            Event event = events.get(index);
            ownEnergy.account(event);
            enemies.account(event);
            rammed |= event instanceof Event.HitRobot ram && ram.ourFault();
        }
        if (!newRound) {
            accountForWhatNoEventShows(elapsed);
        }
        enemies.scan(events, me, bullets);
        // Bullets are matched last, since one fired at point-blank range hits on the turn that reveals it.
        bullets.update(events, me);
        scorer.count(bullets.ended(), others() == 0);
        enemies.keepTarget(me, others());
    }

    /** The drain, and every hit or ram between us and an enemy, show in our own energy even if events were lost. */
    private void accountForWhatNoEventShows(int elapsed) {
        int drainedTurns = ownEnergy.drainedTurns(now.energy(), elapsed);
        if (drainedTurns > 0) {
            living().forEach(enemy -> enemy.detector().explainInactivity(drainedTurns * Physics.INACTIVITY_DRAIN));
        } else if (drainedTurns == OwnEnergyTracker.UNEXPLAINED && elapsed > 1) {
            living().forEach(enemy -> enemy.detector().ignoreNextDrop());
        }
    }

    /** The enemies that are worth a shot. */
    public List<EnemyModel> targets() {
        return enemies.targets();
    }

    /** Takes an index into {@link #enemies()}; one that is no target is ignored. */
    public void aimAt(int index) {
        enemies.aimAt(index);
    }

    public TrackedShot fire(Wave wave, EnemyModel enemy) {
        TrackedShot shot = new TrackedShot(wave, enemy, true, gunHeading());
        bullets.fire(shot);
        enemy.firedAt(time());
        return shot;
    }

    public void ordered(Orders orders) {
        ownEnergy.ordered(me, orders);
    }

    /** What to tell the teammates of this turn; null for a robot that has none left. */
    public Event.@Nullable Report report(Orders orders) {
        EnemyModel target = enemies.target();
        return team.living() == 0 ? null : team.report(now, orders, target == null ? "" : target.name());
    }

    /** The other robots on the field, of any side. */
    public int robots() {
        return now.others() + team.living();
    }

    @Override
    public Team team() {
        return team.size() > 1 ? team : Team.NONE;
    }

    public List<EnemyModel> living() {
        return enemies.living();
    }

    public @Nullable EnemyModel targetModel() {
        return enemies.target();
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
        return enemiesView;
    }

    @Override
    public Optional<Enemy> target() {
        return Optional.ofNullable(enemies.target());
    }

    @Override
    public List<Shot> incoming() {
        return bullets.incoming();
    }

    @Override
    public List<Shot> outgoing() {
        return bullets.outgoing();
    }

    @Override
    public List<Shot> detected() {
        return bullets.detected();
    }

    @Override
    public List<Shot> ended() {
        return bullets.ended();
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
