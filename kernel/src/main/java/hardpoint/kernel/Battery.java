package hardpoint.kernel;

import hardpoint.api.Angles;
import hardpoint.api.Gun;
import hardpoint.api.Snapshot;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.plan.PartPlan;
import java.util.ArrayList;
import java.util.List;

/** The guns for one enemy, the waves on their way to it, and their scoreboard. */
final class Battery {
    /** Past this many turns without a scan, where the enemy has been is a guess that no gun should learn from. */
    static final int MAX_SCAN_AGE = 16;

    final EnemyModel enemy;
    private final List<PartPlan> plans;
    private final List<Mount<Gun>> guns;
    private final List<String> names;
    private final Scoreboard scoreboard;
    private final ShotListener listener;
    private final List<Flight> flights = new ArrayList<>();
    private Snapshot followed;
    private List<PartPlan> offered = List.of();
    private int chosen = -1;

    Battery(EnemyModel enemy, List<PartPlan> plans, Armoury armoury, ShotListener listener) {
        this.enemy = enemy;
        this.plans = plans;
        this.listener = listener;
        guns = plans.stream().map(plan -> armoury.gun(plan, enemy)).toList();
        names = plans.stream().map(PartPlan::name).toList();
        scoreboard = new Scoreboard(guns.size());
        followed = enemy.last();
    }

    void launch(Flight flight) {
        flights.add(flight);
        if (followed.time() == flight.wave.fireTime()) {
            // At point-blank range the first step already hits.
            flight.advance(followed);
        }
    }

    /** Moves the waves up to the enemy's latest scan. Those that pass it are scored, then learned from. */
    void advance() {
        Snapshot last = enemy.last();
        int gap = last.time() - followed.time();
        followed = last;
        if (gap > MAX_SCAN_AGE) {
            flights.clear();
        }
        for (int age = gap - 1; age >= 0 && !flights.isEmpty(); age--) {
            Snapshot at = last.ago(age);
            int kept = 0;
            for (int index = 0; index < flights.size(); index++) {
                Flight flight = flights.get(index);
                if (flight.advance(at)) {
                    finish(flight);
                } else {
                    flights.set(kept++, flight);
                }
            }
            while (flights.size() > kept) {
                flights.remove(flights.size() - 1);
            }
        }
    }

    /** Ends the waves when the enemy, or our robot, is out of the round. */
    void standDown() {
        for (Flight flight : flights) {
            flight.coastThrough(followed);
            finish(flight);
        }
        flights.clear();
    }

    private void finish(Flight flight) {
        Visit visit = flight.visit();
        if (visit == null) {
            return;
        }
        if (flight.aims != null && Scoreboard.counts(visit)) {
            scoreboard.score(visit, flight.aims, flight.chosenGun);
            listener.scored(visit, names, flight.aims);
        }
        for (int gun = 0; gun < guns.size(); gun++) {
            guns.get(gun).tell(Gun::learn, visit);
        }
    }

    /** Chooses among the guns that the rig in use offers. Call it early in the cooling, so the gun has time to turn. */
    void choose(List<PartPlan> rigGuns) {
        offered = rigGuns;
        List<Integer> usable = new ArrayList<>();
        for (PartPlan plan : rigGuns) {
            int gun = plans.indexOf(plan);
            if (gun >= 0 && !guns.get(gun).benched()) {
                usable.add(gun);
            }
        }
        chosen = scoreboard.choose(usable);
    }

    /** The chosen gun's angle. If the wave can carry a bullet, every gun answers and the flight keeps their aims. */
    @SuppressWarnings("ReferenceEquality") // Each rig has its own list, and comparing plans every turn is slow.
    double aim(Flight flight, List<PartPlan> rigGuns) {
        if (rigGuns != offered || (chosen >= 0 && guns.get(chosen).benched())) {
            choose(rigGuns);
        }
        double aim;
        if (flight.wave.trigger().turnsUntilCool() == 0) {
            double[] aims = new double[guns.size()];
            for (int gun = 0; gun < aims.length; gun++) {
                aims[gun] = ask(gun, flight.wave);
            }
            flight.aims = aims;
            flight.chosenGun = chosen;
            aim = chosen < 0 ? Double.NaN : aims[chosen];
        } else {
            aim = chosen < 0 ? Double.NaN : ask(chosen, flight.wave);
        }
        return Double.isNaN(aim) ? flight.wave.bearing() : aim;
    }

    private double ask(int gun, Wave wave) {
        return guns.get(gun).askNumber((part, at) -> Angles.relative(part.aim(at)), wave, Double.NaN);
    }

    List<Telemetry.GunRow> rows() {
        List<Telemetry.GunRow> rows = new ArrayList<>();
        for (int gun = 0; gun < guns.size(); gun++) {
            rows.add(scoreboard.row(enemy.name(), names.get(gun), gun));
        }
        return rows;
    }

    List<Flight> flights() {
        return flights;
    }

    List<Mount<Gun>> guns() {
        return guns;
    }
}
