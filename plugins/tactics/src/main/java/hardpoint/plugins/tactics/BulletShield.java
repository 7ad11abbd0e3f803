package hardpoint.plugins.tactics;

import hardpoint.api.Angles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import org.pf4j.Extension;
import hardpoint.api.Fate;
import hardpoint.api.Id;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import hardpoint.api.Physics;
import hardpoint.api.Setting;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Tactic;
import hardpoint.api.Takeover;
import hardpoint.api.Wave;
import hardpoint.api.World;

/** https://robowiki.net/wiki/Bullet_Shielding */
@Extension
@Id(value = "bullet-shield", summary = "Sits still and shoots the enemy's bullets down, for as long as that pays.")
public final class BulletShield implements Tactic {
    public record Settings(
            @Setting(byDefault = "35", min = 0, max = 200, meaning = "The damage that it will take to find out.") double stake,
            @Setting(byDefault = "6", min = 0, max = 30, meaning = "More damage allowed for each 100 energy that it stops.")
                    double allowance,
            @Setting(byDefault = "2", min = 1, max = 10, meaning = "Bullets in a row that nothing foresaw before it gives up.")
                    int surprises) {}

    /** Bullets that run along one line never collide, so it fires from a step to the side. */
    private static final double SIDESTEP = 0.9;

    private static final double TOO_CLOSE = 70;
    private static final int PATIENCE_TURNS = 120;
    private static final double SPENT_ENERGY = 12;

    private record Incoming(Shot shot, double bodyTurn) {}

    private final Settings settings;
    private final AimPredictor predictor = new AimPredictor();
    private final List<Incoming> tracked = new ArrayList<>();
    private final Deque<Incoming> unanswered = new ArrayDeque<>();
    private @Nullable Interception ready;
    private double displacement;
    private double credit;
    private int surprises;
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
            displacement = 0;
            lastShotTime = 0;
        }
        abandoned |= world.others() > 1;
        if (abandoned || world.others() == 0) {
            return;
        }
        for (Shot shot : world.detected()) {
            Snapshot atFiring = shot.enemy().last().ago(world.time() - shot.wave().fireTime());
            Incoming incoming = new Incoming(shot, atFiring.turnRate());
            tracked.add(incoming);
            unanswered.add(incoming);
            lastShotTime = world.time();
        }
        tracked.removeIf(this::settle);
        unanswered.removeIf(incoming -> incoming.shot.fate() != Fate.FLYING);
        world.target().map(Enemy::last).ifPresent(enemy -> abandoned |= enemy.energy() > SPENT_ENERGY
                && (world.time() - lastShotTime > PATIENCE_TURNS || isRamming(world.me(), enemy)));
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
        credit += shot.fate() == Fate.HIT ? -Physics.damage(power) : settings.allowance() * power / 100;
        if (!Double.isNaN(shot.heading())) {
            boolean foreseen = predictor.learn(shot.wave(), incoming.bodyTurn, shot.heading());
            // Once it has paid its way, only the damage counts.
            surprises = foreseen || shot.fate() != Fate.HIT || credit > settings.stake() ? 0 : surprises + 1;
        }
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
        Interception shot = ready;
        ready = null;
        if (shot != null) {
            return Optional.of(new Takeover(new Drive(0, -displacement), bearing, shot.power()));
        }
        if (Math.abs(displacement) > 1e-9 || me.velocity() != 0) {
            return Optional.of(new Takeover(new Drive(0, -displacement), bearing, 0));
        }
        double sideOn = Drive.along(me.body(), bearing + Math.PI / 2, 0).turn();
        if (!unanswered.isEmpty() && world.arena().turnsToCool(world.gunHeat()) <= 1) {
            return Optional.of(answer(world, unanswered.remove()).orElse(new Takeover(new Drive(sideOn, 0), bearing, 0)));
        }
        boolean finish = enemy.energy() == 0 && world.incoming().isEmpty() && Math.abs(Angles.relative(world.gunHeading() - bearing)) < 0.01;
        return Optional.of(new Takeover(new Drive(sideOn, 0), bearing, finish ? Physics.MIN_POWER : 0));
    }

    /** Steps aside and turns the gun, to fire next turn. It always steps the same way, so that guns read one direction. */
    private Optional<Takeover> answer(World world, Incoming incoming) {
        Wave wave = incoming.shot.wave();
        double heading = predictor.heading(wave, incoming.bodyTurn);
        Snapshot me = world.me();
        int clockwise = Math.sin(me.heading() - wave.bearing()) < 0 ? -1 : 1;
        Drive best = null;
        for (double step : new double[] {SIDESTEP, SIDESTEP / 8}) {
            Drive drive = new Drive(0, clockwise * step);
            Interception shot = Interception.find(wave, heading, world.predict(drive), world.time() + 1, wave.power() / 2).orElse(null);
            if (shot != null && (ready == null || shot.slack() > 2 * ready.slack())) {
                ready = shot;
                best = drive;
            }
        }
        return best == null || ready == null ? Optional.empty() : Optional.of(new Takeover(best, ready.heading(), 0));
    }
}
