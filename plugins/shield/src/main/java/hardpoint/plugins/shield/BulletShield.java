package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
import hardpoint.api.Fate;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Remembering;
import hardpoint.api.RoundResult;
import hardpoint.api.Setting;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Tactic;
import hardpoint.api.Takeover;
import hardpoint.api.Wave;
import hardpoint.api.World;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/**
 * Bullet shielding (https://robowiki.net/wiki/Bullet_Shielding): sits still, so that the enemy's aim can be predicted
 * exactly, and shoots each bullet down with a lighter one.
 */
@Extension
@Id(
        value = "bullet-shield",
        summary = "Bullet shielding: sits still and shoots the enemy's bullets down, for as long as that "
                + "scores better than moving.")
public final class BulletShield implements Tactic, Remembering {
    public record Settings(
            @Setting(
                    byDefault = "32",
                    min = 0,
                    max = 200,
                    meaning = "The damage, after the first hit, at which shielding stops for the battle.")
            double stake,

            @Setting(
                    byDefault = "9",
                    min = 0,
                    max = 30,
                    meaning = "The damage added to that limit for each 100 energy of enemy bullets that do not hit.")
            double allowance,

            @Setting(
                    byDefault = "3",
                    min = 1,
                    max = 10,
                    meaning = "The number of hits from unpredicted bullets at which shielding stops, until it has shot "
                            + "down 12.")
            int surprises,

            @Setting(
                    byDefault = "12",
                    min = 0,
                    max = 50,
                    meaning = "The points that the enemy is expected to score for each 100 of ours in a round without "
                            + "the shield.")
            double rival,

            @Setting(byDefault = "10", min = 0.1, max = 10, meaning = "The longest step aside, in pixels.")
            double stride) {}

    private static final int PREDICTION_COLOUR = 0xFFD166;

    private final EventLog log;
    private final ShieldPolicy policy;
    private final ShieldPlanner planner;
    private final InterceptSchedule schedule = new InterceptSchedule();

    private @Nullable IncomingBullet plannedBullet;
    private Sidestep.@Nullable ShieldPlan plan;
    private @Nullable ShieldShot ready;
    private double displacement;
    private boolean shownDirection;
    private boolean driving;

    @Inject
    public BulletShield(Settings settings, EventLog log) {
        this.log = log;
        policy = new ShieldPolicy(settings, log);
        planner = new ShieldPlanner(settings.stride());
    }

    @Override
    public void onRoundStart(World world) {
        schedule.bullets.clear();
        plan = null;
        ready = null;
        displacement = 0;
        shownDirection = false;
        driving = false;
        policy.startRound();
    }

    @Override
    public void onRoundEnd(RoundResult result) {
        policy.endRound(result);
    }

    @Override
    public void observe(World world) {
        policy.observe(world);
        if (!policy.shouldShield() || world.others() == 0) {
            return;
        }
        for (Shot shot : world.detected()) {
            planner.copyDetector.enemyShotFired(shot.wave());
            schedule.bullets.add(new IncomingBullet(
                    shot,
                    shot.enemy()
                            .last()
                            .ago(world.time() - shot.wave().fireTime())
                            .turnRate()));
        }
        boolean bulletsChanged = schedule.bullets.removeIf(this::learnIfEnded)
                || !world.detected().isEmpty();
        if (bulletsChanged && plan != null && plan.fireTime() - plan.step().turnsOut >= world.time()) {
            plan = null;
        }
    }

    private boolean learnIfEnded(IncomingBullet bullet) {
        Shot shot = bullet.shot;
        if (shot.fate() != Fate.FLYING) {
            boolean predicted = !Double.isNaN(shot.heading())
                    && planner.predictor.learn(shot.wave(), bullet.bodyTurn, shot.heading());
            bullet.report(log, predicted);
            policy.count(shot, predicted);
        }
        return shot.fate() != Fate.FLYING;
    }

    @Override
    public Optional<Takeover> act(World world) {
        Snapshot enemy = world.target().map(Enemy::last).orElse(null);
        if (!policy.shouldShield() || enemy == null) {
            if (driving && policy.shouldShield()) {
                log.mark("stopped shielding: no enemy is left");
            }
            driving = false;
            return Optional.empty();
        }
        if (!driving) {
            driving = true;
            policy.markTakeover();
        }
        Snapshot me = world.me();
        displacement += me.velocity();
        List<IncomingBullet> unhandled = schedule.unhandled(world);
        Position facing =
                unhandled.isEmpty() ? enemy : unhandled.get(0).shot.wave().origin();
        double bearing = me.bearingTo(facing);
        Drive stepBack = new Drive(0, -displacement);
        ShieldShot shot = ready;
        ready = null;
        if (shot != null) {
            log.count("shots fired at bullets", 1);
            planner.copyDetector.ourShotFired(shot.shot().power());
            return Optional.of(new Takeover(stepBack, bearing, shot.shot().power()));
        }
        boolean atHome = Math.abs(displacement) < 1e-9 && me.velocity() == 0;
        if (atHome && plan == null && !unhandled.isEmpty()) {
            plannedBullet = unhandled.get(0);
            plan = planner.plan(world, unhandled, schedule.bullets.size() == 1, policy.isProven());
        }
        if (plan != null && plannedBullet != null) {
            return Optional.of(stepOut(world, plannedBullet, plan));
        }
        boolean finish = enemy.energy() == 0
                && world.incoming().isEmpty()
                && Math.abs(Angles.relative(world.gunHeading() - bearing)) < 0.01;
        return Optional.of(
                new Takeover(atHome ? sideOn(me, facing) : stepBack, bearing, finish ? Physics.MIN_POWER : 0));
    }

    /**
     * Turns perpendicular to the enemy, and then takes one step without firing. The enemy's first aim thus sees the
     * same lateral direction as its later ones.
     */
    private Drive sideOn(Snapshot me, Position enemy) {
        Drive drive = Drive.along(me.body(), me.bearingTo(enemy) + Math.PI / 2, 0);
        if (shownDirection || Math.abs(drive.turn()) > 0.3) {
            return drive;
        }
        shownDirection = true;
        return new Drive(0, Sidestep.way(me, enemy) * Sidestep.TINY.length);
    }

    /** Turns the gun, and steps aside when the time has come. On the last turn of the step, it readies the shot. */
    private Takeover stepOut(World world, IncomingBullet bullet, Sidestep.ShieldPlan current) {
        Wave wave = bullet.shot.wave();
        int turnsLeft = current.fireTime() - world.time();
        // Full speed covers the longer steps in just their turns.
        double distance = current.step().turnsOut == 1 ? current.step().length : Double.POSITIVE_INFINITY;
        Drive drive = turnsLeft > current.step().turnsOut
                ? Drive.STILL
                : new Drive(0, Sidestep.way(world.me(), wave.origin()) * distance);
        if (turnsLeft <= 1) {
            TargetBullet target = planner.targetOf(bullet);
            ready = ShieldShot.best(target, target.aims(), world.predict(drive), world.time() + 1)
                    .filter(shot -> bullet.shot.fate() == Fate.FLYING)
                    .orElse(null);
            bullet.ignored = bullet.firstShot != null || wave.power() < ShieldPlanner.LIGHT_POWER;
            bullet.firstShot = ready;
            plan = null;
        }
        return new Takeover(drive, (ready == null ? current.shot() : ready).heading(), 0);
    }

    /** Draws the likeliest line of each enemy bullet in the air. */
    @Override
    public void paint(Canvas canvas) {
        if (policy.shouldShield()) {
            for (IncomingBullet bullet : schedule.bullets) {
                Wave wave = bullet.shot.wave();
                double heading = wave.bearingAt(
                        planner.targetOf(bullet).estimates().get(0).span().middle());
                canvas.line(wave.origin(), wave.origin().project(heading, wave.distance()), PREDICTION_COLOUR);
            }
        }
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        out.writeBoolean(policy.hasFailed());
        planner.predictor.save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        boolean failed = in.readBoolean();
        planner.predictor = AimPredictor.read(in);
        if (failed) {
            policy.giveUp("it failed against this enemy in an earlier battle");
        }
    }
}
