package hardpoint.plugins.nearest;

import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Fittable;
import hardpoint.api.Id;
import hardpoint.api.Notebook;
import hardpoint.api.Remembering;
import hardpoint.api.Setting;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.toolkit.AngleChooser;
import hardpoint.toolkit.Escape;
import hardpoint.toolkit.Feature;
import hardpoint.toolkit.Frame;
import hardpoint.toolkit.Histogram;
import hardpoint.toolkit.HitChanceGun;
import hardpoint.toolkit.Neighbourhood;
import hardpoint.toolkit.ShadowAdvice;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;

/** Dynamic clustering (https://robowiki.net/wiki/Dynamic_Clustering). */
@Extension
@Id(
        value = "knn",
        summary = "Dynamic clustering (kNN): aims at the guess factor that would have hit in most of the "
                + "similar past situations.")
public final class KnnGun implements HitChanceGun, Fittable, Remembering {
    /** The feature that follows those of {@link Feature}. */
    public enum OwnFeature {
        /** The wave left within a few turns of a bullet that the enemy saw, because it hit the enemy or its bullet. */
        BULLET_SEEN
    }

    public record Settings(
            @Setting(byDefault = "250", min = 1, max = 400, meaning = "The number of nearest neighbours to use.")
            int neighbours,

            @Setting(
                    byDefault = "0.74, 0.41, 0.18, 0.19, 0.58, 0.08, 0.19, 0.37, 0.91, 0.27,"
                            + " 0.25, 0.05, 0.19, 0.48, 0.4, 0.5, 0.36, 0.3, 0.11, 0.04",
                    min = 0,
                    max = 100,
                    names = {Feature.class, OwnFeature.class},
                    meaning = "The weight of each feature in the distance between two situations.")
            List<Double> weights,

            @Setting(
                    byDefault = "0",
                    min = 0,
                    max = 4,
                    tunable = false,
                    meaning = "Active bullet shadowing: how much hit chance to give up for a shadow on the surfer's "
                            + "route. 0 turns this off.")
            double shelter,

            @Setting(
                    byDefault = "600",
                    min = 0,
                    max = 20_000,
                    tunable = false,
                    meaning = "The number of samples to save between battles.")
            int memory) {}

    private static final int BINS = 201;
    private static final int SMOOTHING = 2;
    /** Added to every angle's hit chance, since the neighbours overstate how bad the other angles are. */
    private static final double MIN_HIT_CHANCE = 0.05;
    /**
     * A surfer avoids the guess factor of a bullet that it saw. Waves within this many turns of such a bullet are
     * marked by a feature.
     */
    private static final int SEEN_TURNS = 3;

    private final Settings settings;
    private final AngleChooser chooser;
    private final Neighbourhood visits;
    private final Deque<Visit> waiting = new ArrayDeque<>();
    private int seenTime = -100;

    @Inject
    public KnnGun(Settings settings, ShadowAdvice advice, RandomGenerator random) {
        this.settings = settings;
        chooser = new AngleChooser(settings.shelter(), advice, random);
        visits = new Neighbourhood(settings.weights(), settings.neighbours());
    }

    @Override
    public double aim(Wave wave) {
        Histogram chances = overlap(wave);
        // With nothing learned, no angle has a chance to trade for a shadow.
        double least = chances.total() > 0 ? MIN_HIT_CHANCE : 0;
        return chooser.choose(wave, chances.peak(SMOOTHING), guessFactor -> chances.at(guessFactor) + least);
    }

    @Override
    public DoubleUnaryOperator hitChances(Wave wave) {
        return overlap(wave)::at;
    }

    /** The weighted share of the neighbours that each guess factor would have hit. */
    private Histogram overlap(Wave wave) {
        Histogram overlap = new Histogram(BINS);
        double total = visits.weigh(wave, features(wave, false), Frame.ofReach(Escape.range(wave)), overlap::add);
        if (total > 0) {
            overlap.scale(1 / total);
        }
        return overlap;
    }

    @Override
    public void learn(Visit visit) {
        if (visit.fate() == Fate.HIT || visit.fate() == Fate.SHOT_DOWN) {
            seenTime = visit.wave().fireTime();
        }
        waiting.addLast(visit);
        if (waiting.size() > SEEN_TURNS) {
            Visit oldest = waiting.removeFirst();
            Wave wave = oldest.wave();
            boolean seen = Math.abs(wave.fireTime() - seenTime) <= SEEN_TURNS;
            if (wave.target().energy() > 0) {
                visits.add(features(wave, seen), oldest.covered(), Frame.ofReach(Escape.range(wave)));
            }
        }
    }

    private static float[] features(Wave wave, boolean seen) {
        float[] common = Feature.all(wave);
        float[] features = Arrays.copyOf(common, common.length + 1);
        features[common.length] = seen ? 1 : 0;
        return features;
    }

    @Override
    public void fitInto(Notebook notebook) {
        visits.fitInto(notebook);
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        visits.save(out, settings.memory());
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        visits.restore(in);
    }
}
