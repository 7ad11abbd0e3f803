package hardpoint.plugins.surfing.waves;

import hardpoint.api.Enemy;
import hardpoint.api.Lineup;
import hardpoint.api.Position;
import hardpoint.api.Shot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plugins.surfing.DangerModel;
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
     * @param doubt the starting trust in no model at all
     * @param retention what each wave leaves of older evidence for a model
     */
    public record DangerSettings(Lineup<DangerModel> models, double doubt, double retention, boolean shadows) {}

    private final DangerSettings settings;
    private final Map<Enemy, EnemyGunModel> ensembles = new HashMap<>();
    private final Map<Shot, EnemyWave> threats = new LinkedHashMap<>();
    private final BulletShadowTracker bullets = new BulletShadowTracker();
    private @Nullable EnemyWave assumed;
    private int round;
    private boolean changed;

    public EnemyWaveTracker(DangerSettings settings) {
        this.settings = settings;
    }

    public void observe(World world) {
        if (round != world.round()) {
            round = world.round();
            threats.clear();
            bullets.clear();
            assumed = null;
        }
        for (Enemy enemy : world.enemies()) {
            ensemble(enemy).observe(world);
        }
        changed |= settings.shadows() && bullets.update(world);
        for (Shot shot : world.ended()) {
            EnemyWave ended = threats.remove(shot);
            if (ended != null) {
                ended.refresh(bullets);
                List<EnemyWave> others = world.incoming().stream()
                        .filter(other -> other.enemy() == shot.enemy() && threats.containsKey(other))
                        .map(threats::get)
                        .toList();
                ensemble(shot.enemy()).learn(ended, shot, others);
                changed = true;
            }
        }
        for (EnemyWave threat : threats.values()) {
            if (threat.follow(world.me())) {
                threat.refresh(bullets);
            }
        }
    }

    /**
     * Predicts the shots that are new, and returns whether the danger has changed since the last call. Nothing is
     * predicted, or learned from bullets, while a tactic has the wheels.
     */
    public boolean update(World world) {
        changed |= settings.shadows() && bullets.update(world);
        for (Shot shot : world.incoming()) {
            if (!threats.containsKey(shot)) {
                threats.put(shot, ensemble(shot.enemy()).threat(shot.wave()));
                changed = true;
            }
        }
        assume(world);
        boolean news = changed;
        changed = false;
        if (news) {
            all().forEach(threat -> threat.refresh(bullets));
        }
        return news;
    }

    /** The enemy aims two turns before its shot shows. With little else to dodge, those turns are worth having. */
    private void assume(World world) {
        if (assumed != null
                && (assumed.wave.fireTime() < world.time() || !world.detected().isEmpty())) {
            assumed = null;
            changed = true;
        }
        Enemy enemy = world.target().orElse(null);
        int fireTime = world.time() + 1;
        if (enemy != null
                && enemy.coolTime() == fireTime
                && threats.size() < 2
                && enemy.last().energy() > 0) {
            Position origin = world.arena().confine(enemy.last().body().coast(1));
            assumed = ensemble(enemy)
                    .threat(new Wave(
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
        List<EnemyWave> all = new ArrayList<>(threats.values());
        if (assumed != null) {
            all.add(assumed);
        }
        return all;
    }

    public EnemyWave of(Shot shot) {
        return Objects.requireNonNull(threats.get(shot));
    }

    public EnemyGunModel ensemble(Enemy enemy) {
        return ensembles.computeIfAbsent(enemy, unused -> new EnemyGunModel(enemy, settings));
    }
}
