package hardpoint.plugins.dangermodels;

import hardpoint.api.Enemy;
import hardpoint.api.Fittable;
import hardpoint.api.Id;
import hardpoint.api.Notebook;
import hardpoint.api.Remembering;
import hardpoint.api.Setting;
import hardpoint.api.Span;
import hardpoint.api.Visit;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import hardpoint.toolkit.Feature;
import hardpoint.toolkit.Neighbourhood;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.pf4j.Extension;

@Extension
@Id(
        value = "nearest-danger",
        summary = "A kNN danger model: expects the enemy to aim at the guess factors of its bullets, or of "
                + "our visits, in similar situations.")
public final class KnnDangerModel implements DangerModel, Fittable, Remembering {
    /**
     * What the model learns from: enemy bullets that we saw, our visits on every wave, or our visits on the waves of
     * real bullets. The last two make it a flattener.
     */
    public enum Source {
        BULLETS,
        VISITS,
        REAL_VISITS
    }

    public record Settings(
            @Setting(
                    byDefault = "bullets",
                    tunable = false,
                    meaning = "What to learn from: enemy bullets that we saw, or our visits on all waves or on real "
                            + "ones (a flattener).")
            Source source,

            @Setting(byDefault = "20", min = 1, max = 400, meaning = "The number of nearest neighbours to use.")
            int neighbours,

            @Setting(
                    byDefault = "3, 3, 1, 1, 1, 1, 1, 1, 3, 1, 1, 0.5, 0.5, 0.5, 0.5, 0.5, 0, 0, 3",
                    min = 0,
                    max = 100,
                    names = Feature.class,
                    meaning = "The weight of each feature in the distance between two situations.")
            List<Double> weights,

            @Setting(
                    byDefault = "8",
                    min = 3,
                    max = 100,
                    meaning = "How narrow the danger around a predicted aim is. It falls by a factor of e over "
                            + "1/sharpness guess factors.")
            double sharpness,

            @Setting(
                    byDefault = "1",
                    min = 1,
                    max = 8,
                    meaning = "The exponent to which the danger is raised. Above 1 it favours the peak, as a gun does.")
            int contrast,

            @Setting(
                    byDefault = "0.3",
                    min = 0.01,
                    max = 10,
                    meaning = "The model's starting weight, as a number of bullets that it is assumed to have "
                            + "predicted.")
            double prior,

            @Setting(
                    byDefault = "0",
                    min = 0,
                    max = 20_000,
                    tunable = false,
                    meaning = "The number of samples to save between battles.")
            int memory) {}

    private final Settings settings;
    private final Neighbourhood samples;

    @Inject
    public KnnDangerModel(Settings settings) {
        this.settings = settings;
        samples = new Neighbourhood(settings.weights(), settings.neighbours());
    }

    @Override
    public Density predict(Situation situation) {
        Density density = new Density();
        samples.weigh(situation.wave(), situation.features(), situation.frame(), density::add);
        return density.smoothed(settings.sharpness()).raisedTo(settings.contrast());
    }

    @Override
    public double prior() {
        return settings.prior();
    }

    @Override
    public boolean sawBullet(Situation situation, double guessFactor) {
        if (settings.source() == Source.BULLETS) {
            samples.add(situation.features(), Span.around(guessFactor, 0), situation.frame());
        }
        return settings.source() == Source.BULLETS;
    }

    @Override
    public void visited(Situation situation, Visit visit) {
        if (settings.source() == Source.VISITS || (settings.source() == Source.REAL_VISITS && visit.real())) {
            samples.add(situation.features(), visit.covered(), situation.frame());
        }
    }

    @Override
    public void fitInto(Notebook notebook) {
        samples.fitInto(notebook);
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        samples.save(out, settings.memory());
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        samples.restore(in);
    }
}
