package hardpoint.kernel;

import hardpoint.api.Angles;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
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
final class Gunnery {
    /** Turns before a shot in which the chosen gun is asked, enough to swing from head-on to any guess factor. */
    private static final int AIMING_TURNS = 3;

    /** One sweep of the radar: older than this, and the target is lost rather than waiting its turn. */
    private static final int MAX_TARGET_AGE = 8;

    private final WorldModel world;
    private final Crew crew;
    private final Armoury armoury;
    private final ShotListener listener;
    private final Map<EnemyModel, Battery> batteries = new LinkedHashMap<>();
    private final List<Battery> engaged = new ArrayList<>();
    private final List<Planned> planned = new ArrayList<>();
    private @Nullable Planned aimed;
    private double aim;
    private int coolTime;

    private record Planned(Battery battery, Flight flight) {}

    Gunnery(WorldModel world, Crew crew, Armoury armoury, ShotListener listener) {
        this.world = world;
        this.crew = crew;
        this.armoury = armoury;
        this.listener = listener;
    }

    void endRound() {
        engaged.forEach(Battery::standDown);
        engaged.clear();
        planned.clear();
        aimed = null;
    }

    void advanceWaves() {
        for (int index = engaged.size() - 1; index >= 0; index--) {
            Battery battery = engaged.get(index);
            if (world.living().contains(battery.enemy)) {
                battery.advance();
            } else {
                engaged.remove(index).standDown();
            }
        }
        coolTime = world.time() + world.arena().turnsToCool(world.gunHeat());
    }

    /** The power to fire now: that of last turn's aim, if the gun is cool and within tolerance of it. */
    double readyPower() {
        if (aimed == null || aimed.flight.aims == null || aimed.battery.enemy != world.targetModel()) {
            return 0;
        }
        Wave wave = aimed.flight.wave;
        double tolerance = Physics.HALF_WIDTH / 2 / wave.distance();
        boolean onTarget = Math.abs(Angles.relative(world.gunHeading() - aim)) <= tolerance;
        return onTarget && wave.fireTime() == world.time() ? legal(wave.power()) : 0;
    }

    /** The power that the engine would fire now for this wish. */
    double legal(double wish) {
        return world.gunHeat() > 0 ? 0 : affordable(wish);
    }

    private double affordable(double wish) {
        return wish <= 0 ? 0 : Math.min(world.me().energy(), Physics.clamp(wish, Physics.MIN_POWER, Physics.MAX_POWER));
    }

    /** Sends off last turn's waves, the target's with a bullet if the power is above 0. */
    void launch(double power, boolean byTactic) {
        boolean accounted = power == 0;
        for (int index = 0; index < planned.size(); index++) {
            Planned next = planned.get(index);
            Flight flight = next.flight;
            if (flight.wave.fireTime() != world.time() || !engaged.contains(next.battery)) {
                continue;
            }
            boolean real = !accounted && !byTactic && aimed != null && flight == aimed.flight;
            flight = asItLeft(flight, real ? power : flight.wave.power());
            if (real) {
                flight.shot = world.fire(flight.wave, next.battery.enemy);
                next.battery.choose(crew.guns(next.battery.enemy));
                accounted = true;
            }
            next.battery.launch(flight);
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
    private Flight asItLeft(Flight flight, double power) {
        Wave wave = flight.wave;
        if (wave.power() == power && wave.origin().distanceTo(world.me()) < 1e-6) {
            return flight;
        }
        Flight moved = new Flight(new Wave(
                wave.arena(), world.me(), wave.fireTime(), power, wave.shooter(), wave.target(), wave.trigger()));
        moved.aims = flight.aims;
        moved.chosenGun = flight.chosenGun;
        return moved;
    }

    /** Plans next turn's waves from where we will be, and returns the angle to turn the gun to. */
    double aim(Body next, double wish) {
        EnemyModel target = world.targetModel();
        if (target == null) {
            return world.gunHeading();
        }
        double power = affordable(wish);
        List<EnemyModel> living = world.living();
        for (int index = 0; index < living.size() && power > 0; index++) {
            EnemyModel enemy = living.get(index);
            int age = world.time() - enemy.last().time();
            if (enemy == target ? age <= MAX_TARGET_AGE : age == 0 && !enemy.sentry()) {
                Planned wave = new Planned(engage(enemy), new Flight(wave(enemy, next, world.time() + 1, power)));
                planned.add(wave);
                aimed = enemy == target ? wave : aimed;
            }
        }
        if (aimed == null) {
            return next.bearingTo(target.last());
        }
        Wave wave = aimed.flight.wave;
        boolean near = wave.trigger().turnsUntilCool() < AIMING_TURNS;
        aim = near ? aimed.battery.aim(aimed.flight, crew.guns(target)) : wave.bearing();
        return aim;
    }

    private Wave wave(EnemyModel enemy, Position origin, int fireTime, double power) {
        Trigger trigger = enemy.ourRhythm.at(fireTime, coolTime);
        return new Wave(world.arena(), origin, fireTime, power, world.me(), enemy.last(), trigger);
    }

    Battery battery(EnemyModel enemy) {
        Battery battery = batteries.get(enemy);
        if (battery == null) {
            // Duel guns learn during a melee too, so that they are ready for the last enemy.
            Set<PartPlan> guns = new LinkedHashSet<>(crew.duelPlan(enemy).guns());
            guns.addAll(crew.guns(enemy));
            battery = new Battery(enemy, List.copyOf(guns), armoury, listener);
            batteries.put(enemy, battery);
        }
        return battery;
    }

    /** Guns are made anew from here on. */
    void discardGuns() {
        batteries.clear();
    }

    private Battery engage(EnemyModel enemy) {
        Battery battery = battery(enemy);
        if (!engaged.contains(battery)) {
            engaged.add(battery);
            battery.advance();
        }
        return battery;
    }

    List<Battery> engaged() {
        return engaged;
    }

    List<Telemetry.GunRow> rows() {
        return batteries.values().stream()
                .flatMap(battery -> battery.rows().stream())
                .toList();
    }
}
