package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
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
import java.util.Comparator;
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

    /** A late shot is chosen among this many fire times. */
    private static final int LATE_FIRE_TIMES = 9;

    private static final double LIGHT_POWER = 0.3;
    private static final double EARLY_SHOT_VALUE = 0.88;
    /** With this many turns to spare, an early shot that misses leaves time for a second. */
    private static final int TWO_TRIES_TURNS = 12;

    private static final int PREDICTION_COLOUR = 0xFFD166;

    private final ShieldPolicy policy;
    private final Sidestep shortStep;
    private final Sidestep longStep;
    private final PowerCopyDetector copyDetector = new PowerCopyDetector();
    private final InterceptSchedule schedule = new InterceptSchedule();
    private AimPredictor predictor = new AimPredictor();
    private @Nullable IncomingBullet plannedBullet;
    private Sidestep.@Nullable ShieldPlan plan;
    private @Nullable ShieldShot ready;
    private double displacement;
    private boolean shownDirection;

    @Inject
    public BulletShield(Settings settings) {
        policy = new ShieldPolicy(settings);
        longStep = Sidestep.upTo(settings.stride());
        shortStep = Sidestep.upTo(Math.min(settings.stride(), Sidestep.SHORT.length));
    }

    @Override
    public void onRoundStart(World world) {
        schedule.bullets.clear();
        plan = null;
        ready = null;
        displacement = 0;
        shownDirection = false;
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
            copyDetector.enemyShotFired(shot.wave());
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
            policy.count(
                    shot,
                    !Double.isNaN(shot.heading()) && predictor.learn(shot.wave(), bullet.bodyTurn, shot.heading()));
        }
        return shot.fate() != Fate.FLYING;
    }

    @Override
    public Optional<Takeover> act(World world) {
        Snapshot enemy = world.target().map(Enemy::last).orElse(null);
        if (!policy.shouldShield() || enemy == null) {
            return Optional.empty();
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
            copyDetector.ourShotFired(shot.shot().power());
            return Optional.of(new Takeover(stepBack, bearing, shot.shot().power()));
        }
        boolean atHome = Math.abs(displacement) < 1e-9 && me.velocity() == 0;
        if (atHome && plan == null && !unhandled.isEmpty()) {
            planShot(world, unhandled);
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

    /**
     * Fires at once when the prediction is sure, which leaves the gun free for bullets that arrive close together.
     * Otherwise fires late, when the bullet shadow is widest and the bullet before has shown how the enemy aims.
     */
    private void planShot(World world, List<IncomingBullet> unhandled) {
        IncomingBullet bullet = unhandled.get(0);
        int soonest = world.time() + Math.max(1, world.arena().turnsToCool(world.gunHeat()));
        int deadline = InterceptSchedule.deadline(world, unhandled);
        int lastFireTime = InterceptSchedule.lastFireTime(bullet.shot.wave(), world.me());
        // Light bullets come as fast as our gun cools, so a turn lost on one is never made up.
        boolean lightBullet = bullet.shot.wave().power() < LIGHT_POWER;
        int latest = Math.min(lightBullet ? soonest + 2 : Math.max(deadline, soonest + 1), lastFireTime);
        plannedBullet = bullet;
        if (latest - LATE_FIRE_TIMES <= world.time()) {
            // A pattern matcher would play a longer step back for the rest of the battle.
            Sidestep longest = lightBullet || (policy.isProven() && !predictor.isNoisy()) ? shortStep : longStep;
            plan = Sidestep.plan(world, bullet.shot.enemy(), targetOf(bullet), soonest, latest, longest)
                    .orElse(null);
            bullet.ignored = plan == null && (lightBullet || latest == lastFireTime);
        } else if (!bullet.waitsForLateShot && soonest <= world.time() + 2) {
            boolean twoTries =
                    schedule.bullets.size() == 1 && bullet.firstShot == null && deadline - soonest >= TWO_TRIES_TURNS;
            plan = Sidestep.plan(world, bullet.shot.enemy(), targetOf(bullet), soonest, soonest + 3, shortStep)
                    .filter(early -> twoTries || early.value() > EARLY_SHOT_VALUE)
                    .orElse(null);
            bullet.waitsForLateShot = plan == null;
        }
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
            TargetBullet target = targetOf(bullet);
            ready = ShieldShot.best(target, target.aims(), world.predict(drive), world.time() + 1)
                    .filter(shot -> bullet.shot.fate() == Fate.FLYING)
                    .orElse(null);
            bullet.ignored = bullet.firstShot != null || wave.power() < LIGHT_POWER;
            bullet.firstShot = ready;
            plan = null;
        }
        return new Takeover(drive, (ready == null ? current.shot() : ready).heading(), 0);
    }

    private TargetBullet targetOf(IncomingBullet bullet) {
        Wave wave = bullet.shot.wave();
        List<AimEstimate> estimates = predictor.estimates(wave, bullet.bodyTurn);
        ShieldShot firstShot = bullet.firstShot;
        if (firstShot != null) {
            estimates.replaceAll(estimate -> firstShot.afterMissing(wave, estimate));
            double left = Double.MIN_NORMAL
                    + estimates.stream().mapToDouble(AimEstimate::chance).sum();
            estimates.replaceAll(estimate -> new AimEstimate(estimate.span(), estimate.chance() / left));
            estimates.sort(Comparator.comparingDouble(estimate -> -estimate.chance()));
        }
        return new TargetBullet(wave, estimates, copyDetector.leastPower());
    }

    /** Draws the likeliest line of each enemy bullet in the air. */
    @Override
    public void paint(Canvas canvas) {
        if (policy.shouldShield()) {
            for (IncomingBullet bullet : schedule.bullets) {
                Wave wave = bullet.shot.wave();
                double heading = wave.bearingAt(
                        targetOf(bullet).estimates().get(0).span().middle());
                canvas.line(wave.origin(), wave.origin().project(heading, wave.distance()), PREDICTION_COLOUR);
            }
        }
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        out.writeBoolean(policy.hasFailed());
        predictor.save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        boolean failed = in.readBoolean();
        predictor = AimPredictor.read(in);
        if (failed) {
            policy.giveUp();
        }
    }
}
