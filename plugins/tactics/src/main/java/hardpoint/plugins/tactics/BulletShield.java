package hardpoint.plugins.tactics;

import hardpoint.api.Angles;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Setting;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Tactic;
import hardpoint.api.Takeover;
import hardpoint.api.Wave;
import hardpoint.api.World;
import jakarta.inject.Inject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** https://robowiki.net/wiki/Bullet_Shielding */
@Extension
@Id(value = "bullet-shield", summary = "Sits still and shoots the enemy's bullets down, for as long as that pays.")
public final class BulletShield implements Tactic {
    public record Settings(
            @Setting(byDefault = "35", min = 0, max = 200, meaning = "The damage that it will take to find out.")
            double stake,

            @Setting(
                    byDefault = "9",
                    min = 0,
                    max = 30,
                    meaning = "More damage allowed for each 100 energy that it stops.")
            double allowance,

            @Setting(
                    byDefault = "2",
                    min = 1,
                    max = 10,
                    meaning = "Bullets in a row that nothing foresaw before it gives up.")
            int surprises) {}

    /** To cool the gun after one answer, and still meet the next bullet well clear of us. */
    private static final int TURNS_BETWEEN_SHOTS = 16;

    private static final int LAST_CALL_TURNS = 9;
    /** Hits that taught it something are no sign of more to come, at first. */
    private static final int LESSONS = 3;
    /** Against shots this light, shielding gains no energy on the enemy. */
    private static final double PINPRICK = 0.2;

    private static final double SAFE_LEAD = 1.5;
    private static final double TOO_CLOSE = 70;
    private static final int PATIENCE_TURNS = 120;
    private static final double SPENT_ENERGY = 12;

    private record Incoming(Shot shot, double bodyTurn) {}

    private record Answer(Incoming incoming, Sidestep step, int fireTime) {}

    private final Settings settings;
    private final AimPredictor predictor = new AimPredictor();
    private final List<Incoming> tracked = new ArrayList<>();
    private final Deque<Incoming> unanswered = new ArrayDeque<>();
    private @Nullable Interception ready;
    private @Nullable Answer answering;
    private double displacement;
    private double credit;
    private int surprises;
    private int lessons;
    private int lastShotTime;
    private int round;
    private boolean abandoned;

    @Inject
    public BulletShield(Settings settings) {
        this.settings = settings;
        credit = settings.stake();
    }

    @Override
    public void observe(World world) {
        if (world.round() != round) {
            round = world.round();
            tracked.clear();
            unanswered.clear();
            ready = null;
            answering = null;
            displacement = 0;
            lastShotTime = 0;
        }
        abandoned |= world.others() > 1;
        if (abandoned || world.others() == 0) {
            return;
        }
        for (Shot shot : world.detected()) {
            Snapshot atFiring =
                    shot.enemy().last().ago(world.time() - shot.wave().fireTime());
            Incoming incoming = new Incoming(shot, atFiring.turnRate());
            tracked.add(incoming);
            unanswered.add(incoming);
            lastShotTime = world.time();
        }
        tracked.removeIf(this::settle);
        unanswered.removeIf(incoming -> incoming.shot.fate() != Fate.FLYING);
        world.target()
                .map(Enemy::last)
                .ifPresent(enemy -> abandoned |= enemy.energy() > SPENT_ENERGY
                        && (world.time() - lastShotTime > PATIENCE_TURNS || isRamming(world.me(), enemy)));
        world.target()
                .ifPresent(enemy -> abandoned |= !world.detected().isEmpty()
                        && enemy.lastPower() < PINPRICK
                        && world.me().energy() < enemy.last().energy() + SAFE_LEAD);
        abandoned |= credit < 0 || surprises >= settings.surprises();
    }

    private static boolean isRamming(Snapshot me, Snapshot enemy) {
        return me.distanceTo(enemy) < TOO_CLOSE && me.distanceTo(enemy.ago(10)) > me.distanceTo(enemy) + 60;
    }

    private boolean settle(Incoming incoming) {
        Shot shot = incoming.shot;
        if (shot.fate() == Fate.FLYING) {
            return false;
        }
        double power = shot.wave().power();
        boolean foreseen =
                !Double.isNaN(shot.heading()) && predictor.learn(shot.wave(), incoming.bodyTurn, shot.heading());
        if (shot.fate() != Fate.HIT) {
            credit += settings.allowance() * power / 100;
            surprises = shot.fate() == Fate.SHOT_DOWN ? 0 : surprises;
            return true;
        }
        boolean lesson = foreseen && lessons++ < LESSONS;
        credit -= Physics.damage(power) * (lesson ? 0.3 : 1);
        // Once it has paid its way, only the damage counts.
        surprises = foreseen || credit > settings.stake() ? 0 : surprises + 1;
        return true;
    }

    @Override
    public Optional<Takeover> act(World world) {
        Snapshot enemy = world.target().map(Enemy::last).orElse(null);
        if (abandoned || enemy == null) {
            return Optional.empty();
        }
        Snapshot me = world.me();
        double bearing = me.bearingTo(enemy);
        displacement += me.velocity();
        Drive home = new Drive(0, -displacement);
        Interception shot = ready;
        ready = null;
        if (shot != null) {
            return Optional.of(new Takeover(home, bearing, shot.power()));
        }
        boolean settled = Math.abs(displacement) < 1e-9 && me.velocity() == 0;
        if (settled && answering == null && !unanswered.isEmpty()) {
            consider(world);
        }
        if (answering != null) {
            return Optional.of(stepOut(world, answering, bearing));
        }
        boolean finish = enemy.energy() == 0
                && world.incoming().isEmpty()
                && Math.abs(Angles.relative(world.gunHeading() - bearing)) < 0.01;
        Drive sideOn = Drive.along(me.body(), bearing + Math.PI / 2, 0);
        return Optional.of(new Takeover(settled ? sideOn : home, bearing, finish ? Physics.MIN_POWER : 0));
    }

    /** Starts on the oldest bullet if its time has come, and lets it go if it cannot be met. */
    private void consider(World world) {
        Incoming oldest = unanswered.element();
        int deadline = unanswered.stream()
                .skip(1)
                .map(next -> next.shot.wave())
                .mapToInt(next -> next.fireTime() + (int) next.flightTime() - TURNS_BETWEEN_SHOTS)
                .min()
                .orElse(Integer.MAX_VALUE);
        Wave wave = oldest.shot.wave();
        boolean timeToSpare = wave.turnsToReach(world.me(), world.time()) > LAST_CALL_TURNS
                && world.time() + 3 < deadline;
        if (timeToSpare && !predictor.isSure() && !tracked.get(0).equals(oldest)) {
            // The bullet before this one will soon show how the enemy aims.
            return;
        }
        Optional<Sidestep.Timing> timing =
                Sidestep.plan(world, oldest.shot, heading(oldest), predictor.doubt(), deadline);
        if (timing.isEmpty() || timing.get().delay() == 0) {
            unanswered.remove();
            answering = timing.map(now -> new Answer(oldest, now.step(), world.time() + now.step().turnsOut))
                    .orElse(null);
        }
    }

    /** Steps aside and turns the gun. On the last turn of the step, it readies the shot. */
    private Takeover stepOut(World world, Answer answer, double bearing) {
        Wave wave = answer.incoming.shot.wave();
        // Full speed covers the longer steps in just their turns.
        double distance = answer.step.turnsOut == 1 ? answer.step.length : Double.POSITIVE_INFINITY;
        Drive drive = new Drive(0, Sidestep.way(world.me(), wave) * distance);
        if (world.time() + 1 >= answer.fireTime) {
            answering = null;
            ready = Interception.find(
                            wave, heading(answer.incoming), world.predict(drive), world.time() + 1, wave.power() / 2)
                    .orElse(null);
        }
        return new Takeover(drive, ready == null ? bearing : ready.heading(), 0);
    }

    private double heading(Incoming incoming) {
        return predictor.heading(incoming.shot.wave(), incoming.bodyTurn);
    }
}
