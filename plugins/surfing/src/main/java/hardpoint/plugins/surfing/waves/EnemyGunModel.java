package hardpoint.plugins.surfing.waves;

import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.PreciseIntersection;
import hardpoint.api.Remembering;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import hardpoint.toolkit.MemoryChecks;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** All the models of one enemy's gun, and what they learn from. */
public final class EnemyGunModel {
    private static final double USUAL_POWER = 2;

    private record Passing(
            Situation situation,
            PreciseIntersection crossing,
            @Nullable Shot shot) {}

    private final Enemy enemy;
    private final List<DangerModel> models;
    private final List<String> names;
    private final ModelWeights trust;
    private final Density even = Density.even();
    private final List<Passing> passing = new ArrayList<>();
    private int round;

    EnemyGunModel(Enemy enemy, EnemyWaveTracker.DangerSettings settings) {
        this.enemy = enemy;
        models = settings.models().create();
        names = settings.models().names();
        // The last share is that of a gun that no model explains.
        double[] priors = DoubleStream.concat(
                        models.stream().mapToDouble(DangerModel::prior), DoubleStream.of(settings.doubt()))
                .toArray();
        trust = new ModelWeights(priors, settings.retention());
    }

    /** Its next shot will most likely be as strong as its last. */
    static double expectedPower(Enemy enemy) {
        return Math.min(enemy.last().energy(), enemy.lastPower() > 0 ? enemy.lastPower() : USUAL_POWER);
    }

    /** Follows the wave that the enemy's gun could have sent last turn, and shows the models those that have passed. */
    void observe(World world) {
        if (round != world.round()) {
            round = world.round();
            passing.clear();
        }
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
            passing.add(new Passing(Situation.of(wave), new PreciseIntersection(wave), shot));
        }
        passing.removeIf(wave -> advance(wave, me));
    }

    private boolean advance(Passing wave, Snapshot me) {
        if (!wave.situation.wave().hasPassed(me, me.time())) {
            wave.crossing.add(me.x(), me.y(), me.time());
            return false;
        }
        if (wave.crossing.touched()) {
            Visit visit = new Visit(
                    wave.situation.wave(),
                    wave.crossing.covered(),
                    wave.shot == null ? Fate.VIRTUAL : wave.shot.fate());
            models.forEach(model -> model.visited(wave.situation, visit));
        }
        return true;
    }

    EnemyWave threat(Wave wave) {
        Situation situation = Situation.of(wave);
        Density[] predictions = new Density[models.size() + 1];
        Arrays.setAll(
                predictions, model -> model < models.size() ? models.get(model).predict(situation) : even);
        return new EnemyWave(situation, predictions, trust);
    }

    /** Learns from a shot that has ended, and brings the predictions for those still in the air up to date. */
    void learn(EnemyWave ended, Shot shot, Collection<EnemyWave> inTheAir) {
        double heading = Double.isNaN(shot.heading()) ? ended.revealed : shot.heading();
        if (Double.isNaN(heading)) {
            trust.learn(ended.chancesOfGoingUnseen());
            return;
        }
        double guessFactor = shot.wave().guessFactorOf(heading);
        trust.learn(ended.chancesAt(guessFactor));
        for (int model = 0; model < models.size(); model++) {
            if (models.get(model).sawBullet(ended.situation, guessFactor)) {
                for (EnemyWave threat : inTheAir) {
                    threat.predictions[model] = models.get(model).predict(threat.situation);
                }
            }
        }
    }

    /** Each model under its name, so that the memory still serves when the lineup changes. */
    public void save(DataOutput out) throws IOException {
        out.writeInt(models.size());
        for (int model = 0; model < models.size(); model++) {
            ByteArrayOutputStream own = new ByteArrayOutputStream();
            if (models.get(model) instanceof Remembering remembering) {
                DataOutputStream data = new DataOutputStream(own);
                data.writeInt(remembering.memoryVersion());
                remembering.save(enemy, data);
            }
            out.writeUTF(names.get(model));
            out.writeFloat((float) trust.share(model));
            out.writeInt(own.size());
            out.write(own.toByteArray());
        }
    }

    public void restore(DataInput in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            int model = names.indexOf(in.readUTF());
            float share = in.readFloat();
            byte[] own = new byte[in.readInt()];
            in.readFully(own);
            if (model >= 0) {
                if (own.length > 0 && models.get(model) instanceof Remembering remembering) {
                    DataInputStream data = new DataInputStream(new ByteArrayInputStream(own));
                    MemoryChecks.expect(data, remembering.memoryVersion(), "as the version of " + names.get(model));
                    remembering.restore(enemy, data);
                }
                trust.recall(model, share);
            }
        }
    }
}
