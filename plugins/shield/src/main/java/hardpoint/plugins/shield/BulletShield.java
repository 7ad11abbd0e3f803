package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
import hardpoint.api.Fate;
import hardpoint.api.Id;
import hardpoint.api.Physics;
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
 * Bullet shielding (https://robowiki.net/wiki/Bullet_Shielding): sits all but still, so that the enemy's aim can be
 * predicted exactly, and shoots each bullet down with a lighter one.
 */
@Extension
@Id(
        value = "bullet-shield",
        summary = "Bullet shielding: sits still and shoots the enemy's bullets down, for as long as that "
                + "scores better than moving.")
public final class BulletShield implements Tactic, Remembering {
    public record Settings(
            @Setting(
                    byDefault = "200",
                    min = 0,
                    max = 200,
                    meaning = "The damage, after the first hit, at which shielding stops for the battle.")
            double stake,

            @Setting(
                    byDefault = "20",
                    min = 0,
                    max = 30,
                    meaning = "The damage added to that limit for each 100 energy of enemy bullets that do not hit.")
            double allowance,

            @Setting(
                    byDefault = "3",
                    min = 1,
                    max = 10,
                    meaning =
                            "The first hit that counts against the shield. Those before it are the price of learning the enemy's aim.")
            int surprises,

            @Setting(
                    byDefault = "4",
                    min = 0,
                    max = 50,
                    meaning = "The points that the enemy is expected to score for each 100 of ours in a round without "
                            + "the shield.")
            double rival,

            @Setting(byDefault = "10", min = 0.1, max = 10, meaning = "The longest step aside, in pixels.")
            double stride) {}

    /** The first byte of the memory, for what a battle ended on. */
    private static final int CREEPING = 0;

    private static final int MOVING = 1;
    private static final int STILL = 2;

    private static final int PREDICTION_COLOUR = 0xFFD166;

    private final EventLog log;
    private final ShieldPolicy policy;
    private final ShieldPlanner planner;
    private final InterceptSchedule schedule = new InterceptSchedule();
    private final EarlyAnswer earlyAnswer = new EarlyAnswer();

    private @Nullable IncomingBullet plannedBullet;
    private @Nullable ShieldPlan plan;
    private @Nullable ShieldShot ready;

    private final Footwork footwork;
    private boolean driving;

    @Inject
    public BulletShield(Settings settings, EventLog log) {
        this.log = log;
        policy = new ShieldPolicy(settings, log);
        planner = new ShieldPlanner(settings.stride());
        footwork = planner.footwork;
    }

    @Override
    public void onRoundStart(World world) {
        schedule.bullets.clear();
        plan = null;
        ready = null;
        earlyAnswer.startRound();
        footwork.startRound();
        driving = false;
        policy.startRound();
    }

    @Override
    public void onRoundEnd(RoundResult result) {
        policy.endRound(result);
    }

    @Override
    public void observe(World world) {

        boolean changed = schedule.bullets.removeIf(this::learnIfEnded)
                || !world.detected().isEmpty();
        policy.observe(world);
        if (!policy.shouldShield() || world.others() == 0) {
            return;
        }
        if (footwork.isOnItsSpot() && plan == null) {
            footwork.stance = policy.stance();
        }
        footwork.observe(world.me());
        world.detected().forEach(shot -> add(world, shot));
        if (earlyAnswer.observe(world)) {
            ready = null;
        }

        for (IncomingBullet bullet : schedule.bullets) {
            if (bullet.firstShot != null && bullet.firstShot.turn() <= world.time() && !bullet.missKnown) {
                bullet.missKnown = true;
                changed = true;
                planner.predictor.learnFromMiss(bullet.shot.wave(), bullet.bodyTurn, bullet.firstShot);
            }
        }
        // A step that has begun goes on, and its shot is aimed by what is known at its end.
        if (changed && plan != null && plan.stepTime() >= world.time()) {
            plan = null;
        }
    }

    private void add(World world, Shot shot) {
        planner.copyDetector.enemyShotFired(shot.wave());
        Snapshot firing = shot.enemy().last().ago(world.time() - shot.wave().fireTime());
        IncomingBullet bullet = new IncomingBullet(shot, firing.turnRate());
        bullet.ignored = earlyAnswer.covers(world, shot);
        schedule.bullets.add(bullet);
    }

    private boolean learnIfEnded(IncomingBullet bullet) {
        Shot shot = bullet.shot;
        if (shot.fate() != Fate.FLYING) {
            boolean predicted = !Double.isNaN(shot.heading())
                    && planner.predictor.learn(shot.wave(), bullet.bodyTurn, shot.heading());
            bullet.report(log, predicted);
        }
        return shot.fate() != Fate.FLYING;
    }

    @Override
    public Optional<Takeover> act(World world) {
        Enemy enemy = world.target().orElse(null);
        if (!policy.shouldShield() || enemy == null) {
            if (driving && policy.shouldShield()) {
                log.mark("stopped shielding: no enemy is left");
            }
            driving = false;
            return Optional.empty();
        }
        if (!driving) {
            driving = true;
            log.mark("started shielding");
        }
        return Optional.of(shield(world, enemy));
    }

    private Takeover shield(World world, Enemy enemy) {
        Snapshot me = world.me();
        List<IncomingBullet> unhandled = schedule.unhandled(world);
        double bearing = me.bearingTo(
                unhandled.isEmpty()
                        ? enemy.last()
                        : unhandled.get(0).shot.wave().origin());

        ShieldShot shot = ready;
        ready = null;
        if (shot != null) {
            log.count("shots fired at bullets", 1);
            planner.copyDetector.ourShotFired(shot.shot().power());
            return new Takeover(
                    footwork.stand(me, enemy.last()), bearing, shot.shot().power());
        }

        if (plan == null && !unhandled.isEmpty() && footwork.isOnItsSpot()) {
            plannedBullet = unhandled.get(0);
            plan = planner.plan(world, unhandled).orElse(null);
        }
        if (plan != null && plannedBullet != null) {
            if (plan.fireTime() <= world.time() + 1) {
                return answer(world, plannedBullet, plan);
            }
            Drive drive = plan.stepTime() > world.time() ? footwork.stand(me, enemy.last()) : step(world, enemy, plan);
            return new Takeover(drive, plan.shot().heading(), 0);
        }
        boolean finish = enemy.last().energy() == 0
                && world.incoming().isEmpty()
                && Math.abs(Angles.relative(world.gunHeading() - bearing)) < 0.01;
        return answerEarly(world, enemy)
                .orElseGet(
                        () -> new Takeover(footwork.stand(me, enemy.last()), bearing, finish ? Physics.MIN_POWER : 0));
    }

    private Takeover answer(World world, IncomingBullet bullet, ShieldPlan due) {
        Takeover takeover = ready(world, bullet.shot.enemy(), planner.targetOf(bullet), due);
        bullet.ignored = bullet.firstShot != null || bullet.shot.wave().power() < ShieldPlanner.LIGHT_POWER;
        bullet.firstShot = ready;
        bullet.missKnown = false;
        bullet.waitsForLateShot = false;
        plan = null;
        return takeover;
    }

    private Optional<Takeover> answerEarly(World world, Enemy enemy) {
        return earlyAnswer.bulletDue(world, enemy).flatMap(bullet -> {
            TargetBullet target = planner.targetOf(world, enemy, bullet);
            return planner.planForNextTurn(world, enemy, target)
                    .filter(due -> bullet.isLastChance(world) || due.value() > ShieldPlanner.SURE)
                    .map(due -> {
                        earlyAnswer.aimedAt(bullet);
                        return ready(world, enemy, target, due);
                    });
        });
    }

    /** Takes the plan's step, and aims next turn's shot from exactly where that leads. */
    private Takeover ready(World world, Enemy enemy, TargetBullet target, ShieldPlan due) {
        Drive drive = step(world, enemy, due);
        ready = ShieldShot.best(target, target.aims(), world.predict(drive), world.time() + 1)
                .orElse(null);
        return new Takeover(drive, (ready == null ? due.shot() : ready).heading(), 0);
    }

    /** A gun that replays our steps would add them up. Any other may read a step back as a whole pixel. */
    private Drive step(World world, Enemy enemy, ShieldPlan due) {
        return footwork.step(world.me(), enemy.last(), due.step(), planner.predictor.leadDetector.leads());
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
        int choice = policy.prefersMoving() ? MOVING : policy.stance() == Stance.STILL ? STILL : CREEPING;
        out.writeByte(choice);
        // One byte is kept even when the data quota is full.
        if (choice != MOVING) {
            planner.predictor.save(out);
        }
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        int choice = in.readUnsignedByte();
        if (choice == MOVING) {
            policy.giveUp("moving did better against this enemy in an earlier battle");
        } else {
            planner.predictor = AimPredictor.read(in);
            policy.forecast.favoured = choice == STILL ? Stance.STILL : Stance.CREEPING;
        }
    }
}
