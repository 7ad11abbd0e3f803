package hardpoint.plugins.surfing.waves;

import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
import hardpoint.api.Fate;
import hardpoint.api.PreciseIntersection;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The danger models for one enemy's gun, with their weights and the waves that they learn from. */
public final class EnemyGunModel {
    private static final Logger LOG = LoggerFactory.getLogger("hardpoint");
    private static final double USUAL_POWER = 2;
    /** The most revealed bullets to hold before learning from them, which bounds the time that it takes. */
    private static final int REVEALED_BATCH = 4000;
    /** The network's starting weight, in bullets, for each that it was trained on, and at most. */
    private static final double NETWORK_WEIGHT = 0.05;

    private static final double MAX_NETWORK_WEIGHT = 100;

    private record TrackedWave(
            Situation situation,
            PreciseIntersection intersection,
            @Nullable Shot shot) {}

    /** A bullet that a recording revealed. */
    private record Revealed(Situation situation, DangerNetwork.Example example, boolean seen) {}

    private final Enemy enemy;
    private final List<DangerModel> models;
    private final List<String> names;
    private final ModelWeights weights;
    private final Density uniform = Density.uniform();
    private final List<TrackedWave> trackedWaves = new ArrayList<>();
    private final List<Revealed> revealed = new ArrayList<>();
    private @Nullable DangerNetwork network;

    EnemyGunModel(Enemy enemy, EnemyWaveTracker.DangerSettings settings) {
        this.enemy = enemy;
        models = settings.models().create();
        names = settings.models().names();
        // The last two weights are those of the uniform model and of the network, which has none until it is restored.
        double[] priors = DoubleStream.concat(
                        models.stream().mapToDouble(DangerModel::prior), DoubleStream.of(settings.uniformPrior(), 0))
                .toArray();
        weights = new ModelWeights(priors, settings.retention());
    }

    void startRound() {
        trackedWaves.clear();
    }

    /** An enemy's next shot most likely has the power of its last. */
    public static double expectedPower(Enemy enemy) {
        return Math.min(enemy.last().energy(), enemy.lastPower() > 0 ? enemy.lastPower() : USUAL_POWER);
    }

    /**
     * Tracks the wave, real or virtual, that left the enemy last turn. Reports the waves that have passed us to the
     * models.
     */
    void observe(World world) {

        Snapshot me = world.me();
        if (enemy.last().time() == me.time() && enemy.last().energy() > 0) {
            Shot shot = null;
            for (Shot detected : world.detected()) {
                shot = detected.enemy() == enemy ? detected : shot;
            }
            int fireTime = me.time() - 1;
            Wave wave = shot != null
                    ? shot.wave()
                    : new Wave(
                            world.arena(),
                            enemy.last().ago(1),
                            fireTime,
                            expectedPower(enemy),
                            enemy.last().ago(2),
                            me.ago(2),
                            enemy.trigger(fireTime));
            trackedWaves.add(new TrackedWave(Situation.of(wave), new PreciseIntersection(wave), shot));
        }
        trackedWaves.removeIf(wave -> advance(wave, me));
    }

    private boolean advance(TrackedWave wave, Snapshot me) {
        if (!wave.intersection.advance(me)) {
            return false;
        }
        if (wave.intersection.touched()) {
            Visit visit = new Visit(
                    wave.situation.wave(),
                    wave.intersection.covered(),
                    wave.shot == null ? Fate.VIRTUAL : wave.shot.fate());
            models.forEach(model -> model.visited(wave.situation, visit));
        }
        return true;
    }

    EnemyWave predict(Wave wave) {
        Situation situation = Situation.of(wave);
        Density[] predictions = new Density[models.size() + 2];
        Arrays.setAll(
                predictions, model -> model < models.size() ? models.get(model).predict(situation) : uniform);
        EnemyWave enemyWave = new EnemyWave(situation, predictions, weights);
        askNetwork(enemyWave);
        return enemyWave;
    }

    private void askNetwork(EnemyWave enemyWave) {
        if (network != null) {
            enemyWave.setPrediction(models.size() + 1, network.predict(enemyWave.networkInputs(models.size())));
        }
    }

    /** Call it before {@link #learn}, so that it tells what was believed at the time. */
    void report(EnemyWave ended, Shot shot, EventLog log) {
        if (Double.isNaN(shot.heading())) {
            log.believed(shot, ended.believedHitChance(), "", 0);
            return;
        }
        double[] chances = ended.chancesAt(shot.wave().guessFactorOf(shot.heading()));
        int best = 0;
        for (int model = 0; model < chances.length; model++) {
            chances[model] *= weights.share(model);
            best = chances[model] > chances[best] ? model : best;
        }
        String name = best < models.size() ? names.get(best) : best == models.size() ? "uniform" : "network";
        log.believed(
                shot,
                ended.believedHitChance(),
                name,
                chances[models.size()] / Arrays.stream(chances).sum());
    }

    /** Learns from a shot that has ended, and brings the predictions for those still in the air up to date. */
    void learn(EnemyWave ended, Shot shot, Collection<EnemyWave> inTheAir) {
        boolean seen = !Double.isNaN(shot.heading());
        if (!Double.isNaN(ended.revealedHeading())) {
            keepRevealed(ended, seen);
        } else if (network != null && seen) {
            network.sawBullet(new DangerNetwork.Example(
                    ended.networkInputs(models.size()), shot.wave().guessFactorOf(shot.heading())));
        } else if (network != null) {
            network.missedBullet(ended.networkInputs(models.size()), ended::unshadowed);
        }
        if (!seen) {
            weights.learn(ended.chancesOfGoingUnseen());
            return;
        }
        double guessFactor = shot.wave().guessFactorOf(shot.heading());
        weights.learn(ended.chancesAt(guessFactor));
        for (int model = 0; model < models.size(); model++) {
            if (models.get(model).sawBullet(ended.situation(), guessFactor)) {
                for (EnemyWave enemyWave : inTheAir) {
                    enemyWave.setPrediction(model, models.get(model).predict(enemyWave.situation()));
                }
            }
        }
        inTheAir.forEach(this::askNetwork);
    }

    /** The models are told only later, so that the network learns from predictions as poor as a battle's. */
    private void keepRevealed(EnemyWave ended, boolean seen) {
        DangerNetwork.Example example = new DangerNetwork.Example(
                ended.networkInputs(models.size()), ended.wave().guessFactorOf(ended.revealedHeading()));
        revealed.add(new Revealed(ended.situation(), example, seen));
        if (revealed.size() == REVEALED_BATCH) {
            learnRevealed();
        }
    }

    private void learnRevealed() {
        if (revealed.isEmpty()) {
            return;
        }
        network = network == null ? DangerNetwork.untrained(models.size()) : network;
        network.train(revealed.stream().map(Revealed::example).toList());
        for (Revealed bullet : revealed) {
            if (!bullet.seen) {
                models.forEach(model -> model.sawBullet(bullet.situation, bullet.example.guessFactor()));
            }
        }
        revealed.clear();
    }

    /** The network's inputs are the models in their order, so it serves no other list. */
    private String networkName() {
        return "network of " + names.size() + " models " + Integer.toHexString(names.hashCode());
    }

    /** Saves each model under its name, so that the memory still serves when the list of models changes. */
    public void save(DataOutput out) throws IOException {
        learnRevealed();
        out.writeInt(models.size() + (network == null ? 0 : 1));
        for (int model = 0; model < models.size(); model++) {
            SavedModel.of(names.get(model), weights.share(model), models.get(model), enemy)
                    .write(out);
        }
        if (network != null) {
            SavedModel.of(networkName(), network).write(out);
        }
    }

    /** A model whose memory no longer suits it starts afresh, and the others are still restored. */
    public void restore(DataInput in) throws IOException {
        for (SavedModel saved : SavedModel.readAll(in)) {
            int model = names.indexOf(saved.name());
            if (model >= 0) {
                restore(model, saved);
            } else if (saved.name().equals(networkName())) {
                network = saved.network(models.size());
                weights.addPrior(models.size() + 1, Math.min(MAX_NETWORK_WEIGHT, NETWORK_WEIGHT * network.bullets()));
            }
        }
    }

    private void restore(int model, SavedModel saved) {
        try {
            saved.restoreInto(models.get(model), enemy);
            weights.addSavedWeight(model, saved.weight());
        } catch (IOException problem) {
            LOG.warn(
                    "ignored what {} remembered of {}: {}",
                    saved.name(),
                    enemy.name(),
                    Objects.requireNonNullElse(problem.getMessage(), "it ends too soon"));
        }
    }
}
