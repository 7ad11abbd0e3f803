package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Remembering;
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

/** https://robowiki.net/wiki/Bullet_Shielding */
@Extension
@Id(value = "bullet-shield", summary = "Sits still and shoots the enemy's bullets down, for as long as that pays.")
public final class BulletShield implements Tactic, Remembering {
    public record Settings(
            @Setting(
                    byDefault = "32",
                    min = 0,
                    max = 200,
                    meaning = "The damage that it will take to find out, after the first hit.")
            double stake,

            @Setting(
                    byDefault = "9",
                    min = 0,
                    max = 30,
                    meaning = "More damage allowed for each 100 energy that it stops.")
            double allowance,

            @Setting(
                    byDefault = "3",
                    min = 1,
                    max = 10,
                    meaning = "Hits that nothing foresaw before it gives up, at first.")
            int surprises,

            @Setting(
                    byDefault = "12",
                    min = 0,
                    max = 50,
                    meaning = "The percentage that it expects to concede without the shield.")
            double rival,

            @Setting(byDefault = "10", min = 0.1, max = 10, meaning = "The longest step aside, in pixels.")
            double stride) {}

    /** A late answer is chosen among this many fire times. */
    private static final int CHOICES = 9;

    private static final double LIGHT_POWER = 0.3;
    private static final double SURE = 0.88;
    /** With this much time, an early guess leaves room for a second. */
    private static final int TWO_TRIES_TURNS = 12;

    private final ShieldPolicy prospects;
    private final Sidestep shortStep;
    private final Sidestep longStep;
    private final PowerCopyDetector copying = new PowerCopyDetector();
    private final InterceptSchedule timetable = new InterceptSchedule();
    private AimPredictor predictor = new AimPredictor();
    private InterceptSchedule.@Nullable Incoming answering;
    private Sidestep.@Nullable ShieldPlan answer;
    private @Nullable ShieldShot ready;
    private double displacement;
    private boolean shownDirection;
    private int round;

    @Inject
    public BulletShield(Settings settings) {
        prospects = new ShieldPolicy(settings);
        longStep = Sidestep.upTo(settings.stride());
        shortStep = Sidestep.upTo(Math.min(settings.stride(), Sidestep.SHORT.length));
    }

    @Override
    public void observe(World world) {
        if (world.round() != round) {
            round = world.round();
            prospects.startRound();
            timetable.bullets.clear();
            answer = null;
            ready = null;
            displacement = 0;
            shownDirection = false;
        }
        prospects.review(world);
        if (!prospects.areGood() || world.others() == 0) {
            return;
        }
        for (Shot shot : world.detected()) {
            copying.shotAt(shot.wave());
            timetable.bullets.add(new InterceptSchedule.Incoming(
                    shot,
                    shot.enemy()
                            .last()
                            .ago(world.time() - shot.wave().fireTime())
                            .turnRate()));
        }
        boolean news =
                timetable.bullets.removeIf(this::settle) || !world.detected().isEmpty();
        if (news && answer != null && answer.fireTime() - answer.step().turnsOut >= world.time()) {
            answer = null;
        }
    }

    private boolean settle(InterceptSchedule.Incoming bullet) {
        Shot shot = bullet.shot;
        if (shot.fate() != Fate.FLYING) {
            prospects.count(
                    shot,
                    !Double.isNaN(shot.heading()) && predictor.learn(shot.wave(), bullet.bodyTurn, shot.heading()));
        }
        return shot.fate() != Fate.FLYING;
    }

    @Override
    public Optional<Takeover> act(World world) {
        Snapshot enemy = world.target().map(Enemy::last).orElse(null);
        if (!prospects.areGood() || enemy == null) {
            return Optional.empty();
        }
        Snapshot me = world.me();
        displacement += me.velocity();
        List<InterceptSchedule.Incoming> unanswered = timetable.unanswered(world);
        Position focus =
                unanswered.isEmpty() ? enemy : unanswered.get(0).shot.wave().origin();
        double bearing = me.bearingTo(focus);
        Drive home = new Drive(0, -displacement);
        ShieldShot shot = ready;
        ready = null;
        if (shot != null) {
            copying.answered(shot.shot().power());
            return Optional.of(new Takeover(home, bearing, shot.shot().power()));
        }
        boolean settled = Math.abs(displacement) < 1e-9 && me.velocity() == 0;
        if (settled && answer == null && !unanswered.isEmpty()) {
            plan(world, unanswered);
        }
        if (answer != null && answering != null) {
            return Optional.of(stepOut(world, answering, answer));
        }
        boolean finish = enemy.energy() == 0
                && world.incoming().isEmpty()
                && Math.abs(Angles.relative(world.gunHeading() - bearing)) < 0.01;
        return Optional.of(new Takeover(settled ? sideOn(me, focus) : home, bearing, finish ? Physics.MIN_POWER : 0));
    }

    /** Once side-on, it takes one step with no shot, so that the enemy's first aim reads the usual direction too. */
    private Drive sideOn(Snapshot me, Position enemy) {
        Drive drive = Drive.along(me.body(), me.bearingTo(enemy) + Math.PI / 2, 0);
        if (shownDirection || Math.abs(drive.turn()) > 0.3) {
            return drive;
        }
        shownDirection = true;
        return new Drive(0, Sidestep.way(me, enemy) * Sidestep.HAIR.length);
    }

    /**
     * When it is sure it answers at once, which leaves the gun free for bullets that arrive close together. Otherwise it
     * answers late, when the shadow is widest and the bullet before has shown how the enemy aims.
     */
    private void plan(World world, List<InterceptSchedule.Incoming> unanswered) {
        InterceptSchedule.Incoming bullet = unanswered.get(0);
        int soonest = world.time() + Math.max(1, world.arena().turnsToCool(world.gunHeat()));
        int deadline = InterceptSchedule.deadline(world, unanswered);
        int lastCall = InterceptSchedule.lastCall(bullet.shot.wave(), world.me());
        // Light shots come as fast as the gun cools, so a turn lost on one is never made up.
        boolean hurried = bullet.shot.wave().power() < LIGHT_POWER;
        int latest = Math.min(hurried ? soonest + 2 : Math.max(deadline, soonest + 1), lastCall);
        answering = bullet;
        if (latest - CHOICES <= world.time()) {
            // A pattern matcher would play a longer step back for the rest of the battle.
            Sidestep longest = hurried || (prospects.areProven() && !predictor.isNoisy()) ? shortStep : longStep;
            answer = Sidestep.plan(world, bullet.shot.enemy(), quarry(bullet), soonest, latest, longest)
                    .orElse(null);
            bullet.letGo = answer == null && (hurried || latest == lastCall);
        } else if (!bullet.waits && soonest <= world.time() + 2) {
            boolean twoTries =
                    timetable.bullets.size() == 1 && bullet.tried == null && deadline - soonest >= TWO_TRIES_TURNS;
            answer = Sidestep.plan(world, bullet.shot.enemy(), quarry(bullet), soonest, soonest + 3, shortStep)
                    .filter(early -> twoTries || early.worth() > SURE)
                    .orElse(null);
            bullet.waits = answer == null;
        }
    }

    /** Turns the gun, and steps aside when the time has come. On the last turn of the step, it readies the shot. */
    private Takeover stepOut(World world, InterceptSchedule.Incoming bullet, Sidestep.ShieldPlan plan) {
        Wave wave = bullet.shot.wave();
        int turnsLeft = plan.fireTime() - world.time();
        // Full speed covers the longer steps in just their turns.
        double distance = plan.step().turnsOut == 1 ? plan.step().length : Double.POSITIVE_INFINITY;
        Drive drive = turnsLeft > plan.step().turnsOut
                ? Drive.STILL
                : new Drive(0, Sidestep.way(world.me(), wave.origin()) * distance);
        if (turnsLeft <= 1) {
            TargetBullet quarry = quarry(bullet);
            ready = ShieldShot.best(quarry, quarry.aims(), world.predict(drive), world.time() + 1)
                    .filter(shot -> bullet.shot.fate() == Fate.FLYING)
                    .orElse(null);
            bullet.letGo = bullet.tried != null || wave.power() < LIGHT_POWER;
            bullet.tried = ready;
            answer = null;
        }
        return new Takeover(drive, (ready == null ? plan.shot() : ready).heading(), 0);
    }

    private TargetBullet quarry(InterceptSchedule.Incoming bullet) {
        Wave wave = bullet.shot.wave();
        List<AimEstimate> guesses = predictor.guesses(wave, bullet.bodyTurn);
        ShieldShot tried = bullet.tried;
        if (tried != null) {
            guesses.replaceAll(guess -> tried.despite(wave, guess));
            double left = Double.MIN_NORMAL
                    + guesses.stream().mapToDouble(AimEstimate::chance).sum();
            guesses.replaceAll(guess -> new AimEstimate(guess.span(), guess.chance() / left));
            guesses.sort(Comparator.comparingDouble(guess -> -guess.chance()));
        }
        return new TargetBullet(wave, guesses, copying.leastPower());
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        out.writeBoolean(prospects.areHopeless());
        predictor.save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        boolean hopeless = in.readBoolean();
        predictor = AimPredictor.read(in);
        if (hopeless) {
            prospects.abandon();
        }
    }
}
