package hardpoint.kernel.gun;

import hardpoint.api.Angles;
import hardpoint.api.Body;
import hardpoint.api.Observer;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import hardpoint.kernel.parts.GuardedPart;
import hardpoint.kernel.parts.PartFactory;
import hardpoint.kernel.parts.PartSelector;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.kernel.world.EnemyModel;
import hardpoint.kernel.world.WorldModel;
import hardpoint.plan.PartPlan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Aims and fires. A shot takes two turns: on the first the guns aim from where we will be next, and on the second it
 * leaves if the gun got there. Each turn's wave follows the same two steps, with a bullet or without.
 */
public final class FireControl {
    /** Turns before a shot in which the chosen gun is asked, enough to swing from head-on to any guess factor. */
    private static final int AIMING_TURNS = 3;

    /** One sweep of the radar: older than this, and the target is lost rather than waiting its turn. */
    private static final int MAX_TARGET_AGE = 8;

    private final WorldModel world;
    private final PartSelector partSelector;
    private final PartFactory partFactory;
    private final VirtualBulletListener listener;
    private final Map<EnemyModel, VirtualGunArray> gunArrays = new LinkedHashMap<>();
    private final List<VirtualGunArray> engaged = new ArrayList<>();
    private final List<Planned> planned = new ArrayList<>();
    private final List<GuardedPart<?>> observingGuns = new ArrayList<>();
    private @Nullable Planned aimed;
    private double aim;
    private int coolTime;

    private record Planned(VirtualGunArray gunArray, GunWave gunWave) {}

    public FireControl(
            WorldModel world, PartSelector partSelector, PartFactory partFactory, VirtualBulletListener listener) {
        this.world = world;
        this.partSelector = partSelector;
        this.partFactory = partFactory;
        this.listener = listener;
    }

    public void endRound() {
        engaged.forEach(VirtualGunArray::endWaves);
        engaged.clear();
        planned.clear();
        aimed = null;
    }

    public void advanceWaves() {
        for (int index = engaged.size() - 1; index >= 0; index--) {
            VirtualGunArray gunArray = engaged.get(index);
            if (world.living().contains(gunArray.enemy())) {
                gunArray.advance();
            } else {
                engaged.remove(index).endWaves();
            }
        }
        coolTime = world.time() + world.arena().turnsToCool(world.gunHeat());
    }

    /** The power to fire now: that of last turn's aim, if the gun is cool and within tolerance of it. */
    public double readyPower() {
        if (aimed == null || !aimed.gunWave.isAimed() || aimed.gunArray.enemy() != world.targetModel()) {
            return 0;
        }
        Wave wave = aimed.gunWave.wave();
        double tolerance = Physics.HALF_WIDTH / 2 / wave.distance();
        boolean onTarget = Math.abs(Angles.relative(world.gunHeading() - aim)) <= tolerance;
        return onTarget && wave.fireTime() == world.time() ? legal(wave.power()) : 0;
    }

    /** The power that the engine would fire now for this order, or 0 if a teammate is in the way. */
    public double legal(double wanted) {
        double power = world.gunHeat() > 0 ? 0 : affordable(wanted);
        return power > 0 && world.team().isInLineOfFire(world.me(), world.gunHeading(), power) ? 0 : power;
    }

    private double affordable(double wanted) {
        return Physics.firedPower(wanted, world.me().energy());
    }

    /** Sends off last turn's waves, the target's with a bullet if the power is above 0. */
    public void launch(double power, boolean byTactic) {
        boolean accounted = power == 0;
        for (int index = 0; index < planned.size(); index++) {
            Planned next = planned.get(index);
            GunWave gunWave = next.gunWave;
            if (gunWave.wave().fireTime() != world.time() || !engaged.contains(next.gunArray)) {
                continue;
            }
            boolean real = !accounted && !byTactic && aimed != null && gunWave == aimed.gunWave;
            gunWave = asItLeft(gunWave, real ? power : gunWave.wave().power());
            if (real) {
                gunWave.carry(world.fire(gunWave.wave(), next.gunArray.enemy()));
                listener.fired();
                next.gunArray.choose(partSelector.guns(next.gunArray.enemy()));
                accounted = true;
            }
            next.gunArray.launch(gunWave);
        }
        EnemyModel target = world.targetModel();
        if (!accounted && target != null) {
            world.fire(wave(target, world.me(), world.time(), power), target);
        }
        if (power > 0) {
            coolTime = world.time() + world.arena().turnsToCool(Physics.heat(power));
        }
        planned.clear();
        aimed = null;
    }

    /** A ram or a hit since the aim can change where a wave starts, or what power is left for it. */
    private GunWave asItLeft(GunWave gunWave, double power) {
        Wave wave = gunWave.wave();
        if (wave.power() == power && wave.origin().distanceTo(world.me()) < 1e-6) {
            return gunWave;
        }
        return gunWave.withWave(new Wave(
                wave.arena(), world.me(), wave.fireTime(), power, wave.shooter(), wave.target(), wave.trigger()));
    }

    /** Plans next turn's waves from where we will be, and returns the angle to turn the gun to. */
    public double aim(Body next, double wanted) {
        EnemyModel target = world.targetModel();
        if (target == null) {
            return world.gunHeading();
        }
        double power = affordable(wanted);
        List<EnemyModel> living = world.living();
        for (int index = 0; index < living.size() && power > 0; index++) {
            EnemyModel enemy = living.get(index);
            int age = world.time() - enemy.last().time();
            if (enemy == target ? age <= MAX_TARGET_AGE : age == 0 && !enemy.sentry()) {
                Planned wave = new Planned(engage(enemy), new GunWave(wave(enemy, next, world.time() + 1, power)));
                planned.add(wave);
                aimed = enemy == target ? wave : aimed;
            }
        }
        if (aimed == null) {
            return next.bearingTo(target.last());
        }
        Wave wave = aimed.gunWave.wave();
        boolean near = wave.trigger().turnsUntilCool() < AIMING_TURNS;
        aim = near ? aimed.gunArray.aim(aimed.gunWave, partSelector.guns(target)) : wave.bearing();
        return aim;
    }

    private Wave wave(EnemyModel enemy, Position origin, int fireTime, double power) {
        Trigger trigger = enemy.ourTrigger(fireTime, coolTime);
        return new Wave(world.arena(), origin, fireTime, power, world.me(), enemy.last(), trigger);
    }

    public VirtualGunArray gunArray(EnemyModel enemy) {
        VirtualGunArray gunArray = gunArrays.get(enemy);
        if (gunArray == null) {
            // Duel guns learn during a melee too, so that they are ready for the last enemy.
            Set<PartPlan> guns =
                    new LinkedHashSet<>(partSelector.duelPlan(enemy).guns());
            guns.addAll(partSelector.guns(enemy));
            gunArray = new VirtualGunArray(enemy, List.copyOf(guns), partFactory, listener);
            gunArrays.put(enemy, gunArray);
            gunArray.guns().stream().filter(gun -> gun.holds(Observer.class)).forEach(observingGuns::add);
        }
        return gunArray;
    }

    /** Guns are made anew from here on. */
    public void discardGuns() {
        gunArrays.clear();
        observingGuns.clear();
    }

    private VirtualGunArray engage(EnemyModel enemy) {
        VirtualGunArray gunArray = gunArray(enemy);
        if (!engaged.contains(gunArray)) {
            engaged.add(gunArray);
            // A gun that was made just now sees the turn before it aims.
            observingGuns.forEach(gun -> gun.observe(world));
            gunArray.advance();
        }
        return gunArray;
    }

    /** The guns made so far that are also observers. */
    public List<GuardedPart<?>> observingGuns() {
        return observingGuns;
    }

    public List<VirtualGunArray> engaged() {
        return engaged;
    }

    public List<Telemetry.GunRow> rows() {
        return gunArrays.values().stream()
                .flatMap(gunArray -> gunArray.rows().stream())
                .toList();
    }
}
