package hardpoint.kernel.gun;

import hardpoint.api.Angles;
import hardpoint.api.Gun;
import hardpoint.api.Snapshot;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.kernel.parts.GuardedPart;
import hardpoint.kernel.parts.PartFactory;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.kernel.turn.Tracer;
import hardpoint.kernel.world.EnemyModel;
import hardpoint.plan.PartPlan;
import java.util.ArrayList;
import java.util.List;

/** The guns for one enemy, the waves on their way to it, and their scoreboard. */
public final class VirtualGunArray {
    private final EnemyModel enemy;
    private final List<PartPlan> plans;
    private final List<GuardedPart<Gun>> guns;
    private final List<String> names;
    private final VirtualGunScoreboard scoreboard;
    private final VirtualBulletListener listener;
    private final Tracer tracer;
    private final List<GunWave> gunWaves = new ArrayList<>();
    private Snapshot followed;
    private List<PartPlan> offered = List.of();
    private int chosen = -1;

    VirtualGunArray(EnemyModel enemy, List<PartPlan> plans, PartFactory partFactory, VirtualBulletListener listener) {
        this.enemy = enemy;
        this.plans = plans;
        this.listener = listener;
        tracer = partFactory.tracer();
        guns = plans.stream().map(plan -> partFactory.gun(plan, enemy)).toList();
        names = plans.stream().map(PartPlan::name).toList();
        scoreboard = new VirtualGunScoreboard(guns.size());
        followed = enemy.last();
    }

    void launch(GunWave gunWave) {
        gunWaves.add(gunWave);
        if (followed.time() == gunWave.wave().fireTime()) {
            // At point-blank range the first step already hits.
            gunWave.advance(followed);
        }
    }

    /** Moves the waves up to the enemy's latest scan. Those that pass it are scored, then learned from. */
    void advance() {
        Snapshot last = enemy.last();
        int gap = last.time() - followed.time();
        followed = last;
        if (gap > EnemyModel.MAX_SCAN_AGE) {
            gunWaves.clear();
        }
        for (int age = gap - 1; age >= 0 && !gunWaves.isEmpty(); age--) {
            Snapshot at = last.ago(age);
            int kept = 0;
            for (int index = 0; index < gunWaves.size(); index++) {
                GunWave gunWave = gunWaves.get(index);
                if (gunWave.advance(at)) {
                    finish(gunWave);
                } else {
                    gunWaves.set(kept++, gunWave);
                }
            }
            while (gunWaves.size() > kept) {
                gunWaves.remove(gunWaves.size() - 1);
            }
        }
    }

    /** Ends the waves when the enemy, or our robot, is out of the round. */
    void endWaves() {
        for (GunWave gunWave : gunWaves) {
            gunWave.coastThrough(followed);
            finish(gunWave);
        }
        gunWaves.clear();
    }

    private void finish(GunWave gunWave) {
        Visit visit = gunWave.visit();
        if (visit == null) {
            return;
        }
        if (gunWave.isAimed() && VirtualGunScoreboard.counts(visit)) {
            scoreboard.score(visit, gunWave.aims(), gunWave.chosenGun());
            tracer.shot(visit, names, gunWave.aims(), gunWave.chosenGun());
            listener.scored(visit, names, gunWave.aims());
        }
        for (int gun = 0; gun < guns.size(); gun++) {
            guns.get(gun).tell(Gun::learn, visit);
        }
    }

    /** Chooses among the guns that are on offer. Call it early in the cooling, so that the gun has time to turn. */
    void choose(List<PartPlan> offeredGuns) {
        offered = offeredGuns;
        List<Integer> usable = new ArrayList<>();
        for (PartPlan plan : offeredGuns) {
            int gun = plans.indexOf(plan);
            if (gun >= 0 && !guns.get(gun).failed()) {
                usable.add(gun);
            }
        }
        int before = chosen;
        chosen = scoreboard.choose(usable);
        if (before >= 0 && chosen >= 0 && chosen != before) {
            tracer.logOf(Tracer.KERNEL)
                    .mark("switched from {} to {} against {}", names.get(before), names.get(chosen), enemy.name());
        }
    }

    /** The chosen gun's angle. If the wave can carry a bullet, every gun answers and the wave keeps their aims. */
    @SuppressWarnings("ReferenceEquality") // Each part set has its own list, and comparing plans is slow.
    double aim(GunWave gunWave, List<PartPlan> offeredGuns) {
        if (offeredGuns != offered || (chosen >= 0 && guns.get(chosen).failed())) {
            choose(offeredGuns);
        }
        double aim;
        if (gunWave.wave().trigger().turnsUntilCool() == 0) {
            double[] aims = new double[guns.size()];
            for (int gun = 0; gun < aims.length; gun++) {
                aims[gun] = ask(gun, gunWave.wave());
            }
            gunWave.setAims(aims, chosen);
            aim = chosen < 0 ? Double.NaN : aims[chosen];
        } else {
            aim = chosen < 0 ? Double.NaN : ask(chosen, gunWave.wave());
        }
        return Double.isNaN(aim) ? gunWave.wave().bearing() : aim;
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

    EnemyModel enemy() {
        return enemy;
    }

    List<GunWave> gunWaves() {
        return gunWaves;
    }

    public List<GuardedPart<Gun>> guns() {
        return guns;
    }
}
