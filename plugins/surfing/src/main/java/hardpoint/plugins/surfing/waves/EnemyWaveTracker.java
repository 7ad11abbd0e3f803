package hardpoint.plugins.surfing.waves;

import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
import hardpoint.api.Fate;
import hardpoint.api.Lineup;
import hardpoint.api.Position;
import hardpoint.api.Shot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.toolkit.Shadows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every enemy wave that can still hit us, with its danger kept up to date. */
public final class EnemyWaveTracker {
    /**
     * How the danger of a wave is estimated.
     *
     * @param uniformPrior the starting weight of the uniform model, which stands for random targeting
     * @param retention the share of the older evidence for the models' weights that is kept after each wave
     * @param shadows whether bullet shadows count as safe
     */
    public record DangerSettings(Lineup<DangerModel> models, double uniformPrior, double retention, boolean shadows) {}

    private final DangerSettings settings;
    private final EventLog log;
    private final Map<Enemy, EnemyGunModel> gunModels = new HashMap<>();
    private final Map<Shot, EnemyWave> enemyWaves = new LinkedHashMap<>();
    private final BulletShadowTracker shadows = new BulletShadowTracker();
    private @Nullable EnemyWave gunHeatWave;

    private boolean changed;

    public EnemyWaveTracker(DangerSettings settings, EventLog log) {
        this.log = log;
        this.settings = settings;
    }

    /** Drops the waves and bullet shadows of the round before. What the models have learned stays. */
    public void startRound() {
        enemyWaves.clear();
        shadows.clear();
        gunHeatWave = null;
        gunModels.values().forEach(EnemyGunModel::startRound);
    }

    public void observe(World world) {

        for (Enemy enemy : world.enemies()) {
            gunModel(enemy).observe(world);
        }
        changed |= settings.shadows() && shadows.update(world);
        for (Shot shot : world.ended()) {
            EnemyWave ended = enemyWaves.remove(shot);
            if (ended != null) {
                if (shot.fate() == Fate.HIT) {
                    ended.track(world.me());
                }
                gunModel(shot.enemy()).report(ended, shot, log);
                ended.refresh(shadows);
                List<EnemyWave> others = world.incoming().stream()
                        .filter(other -> other.enemy() == shot.enemy() && enemyWaves.containsKey(other))
                        .map(enemyWaves::get)
                        .toList();
                gunModel(shot.enemy()).learn(ended, shot, others);
                changed = true;
            }
        }
        for (EnemyWave enemyWave : enemyWaves.values()) {
            if (enemyWave.track(world.me())) {
                enemyWave.refresh(shadows);
            }
        }
    }

    /**
     * Predicts the danger of new waves, and returns whether any danger has changed since the last call. A movement does
     * not call this while a tactic overrides it, so those waves are neither predicted nor learned from.
     */
    public boolean update(World world) {
        changed |= settings.shadows() && shadows.update(world);
        for (Shot shot : world.incoming()) {
            if (!enemyWaves.containsKey(shot)) {
                enemyWaves.put(shot, gunModel(shot.enemy()).predict(shot.wave()));
                changed = true;
            }
        }
        updateGunHeatWave(world);
        boolean dangerChanged = changed;
        changed = false;
        if (dangerChanged) {
            all().forEach(enemyWave -> enemyWave.refresh(shadows));
        }
        return dangerChanged;
    }

    /**
     * Gun heat wave. The energy drop shows two turns after the enemy aims. With fewer than two waves in the air, surf
     * the expected wave early.
     */
    private void updateGunHeatWave(World world) {
        if (gunHeatWave != null
                && (gunHeatWave.wave().fireTime() < world.time()
                        || !world.detected().isEmpty())) {
            gunHeatWave = null;
            changed = true;
        }
        Enemy enemy = world.target().orElse(null);
        int fireTime = world.time() + 1;
        if (enemy != null
                && enemy.coolTime() == fireTime
                && enemyWaves.size() < 2
                && enemy.last().energy() > 0) {
            Position origin = world.arena().confine(enemy.last().body().coast(1));
            gunHeatWave = gunModel(enemy)
                    .predict(new Wave(
                            world.arena(),
                            origin,
                            fireTime,
                            EnemyGunModel.expectedPower(enemy),
                            enemy.last(),
                            world.me(),
                            enemy.trigger(fireTime)));
            changed = true;
        }
    }

    public List<EnemyWave> all() {
        List<EnemyWave> all = new ArrayList<>(enemyWaves.values());
        if (gunHeatWave != null) {
            all.add(gunHeatWave);
        }
        return all;
    }

    /** Hands over the bullet shadows that count on a wave. */
    public void shadowsOn(EnemyWave enemyWave, Shadows.Receiver receiver) {
        shadows.castOn(enemyWave.wave(), receiver);
    }

    public EnemyWave of(Shot shot) {
        return Objects.requireNonNull(enemyWaves.get(shot));
    }

    public EnemyGunModel gunModel(Enemy enemy) {
        return gunModels.computeIfAbsent(enemy, unused -> new EnemyGunModel(enemy, settings));
    }
}
