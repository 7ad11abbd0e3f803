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
        summary = "Expects the enemy to aim where its bullets were, or we were, in similar situations.")
public final class KnnDangerModel implements DangerModel, Fittable, Remembering {
    /** What it learns from. The last two make it a flattener. */
    public enum Source {
        BULLETS,
        VISITS,
        REAL_VISITS
    }

    public record Settings(
            @Setting(
                    byDefault = "bullets",
                    tunable = false,
                    meaning = "Its bullets that we saw, or where its waves found us.")
            Source source,

            @Setting(byDefault = "20", min = 1, max = 400, meaning = "The most neighbours to ask.")
            int neighbours,

            @Setting(
                    byDefault = "3, 3, 1, 1, 1, 1, 1, 1, 3, 1, 1, 0.5, 0.5, 0.5, 0.5, 0.5, 0, 0, 3",
                    min = 0,
                    max = 100,
                    fixedLength = true,
                    meaning = "The weight of each feature.")
            List<Double> weights,

            @Setting(byDefault = "8", min = 3, max = 100, meaning = "How fast danger falls away from an aim.")
            double sharpness,

            @Setting(
                    byDefault = "1",
                    min = 1,
                    max = 8,
                    meaning = "The power to raise danger to, as a gun picks only the peak.")
            int contrast,

            @Setting(byDefault = "0.3", min = 0.01, max = 10, meaning = "The trust that it starts with.")
            double prior,

            @Setting(
                    byDefault = "0",
                    min = 0,
                    max = 20_000,
                    tunable = false,
                    meaning = "How many situations go into the surfer's memory.")
            int memory) {}

    private final Settings settings;
    private final Neighbourhood memory;

    @Inject
    public KnnDangerModel(Settings settings) {
        this.settings = settings;
        memory = new Neighbourhood(settings.weights(), settings.neighbours());
    }

    @Override
    public Density predict(Situation situation) {
        Density density = new Density();
        memory.weigh(situation.wave(), situation.features(), situation.frame(), density::add);
        return density.smoothed(settings.sharpness()).raisedTo(settings.contrast());
    }

    @Override
    public double prior() {
        return settings.prior();
    }

    @Override
    public boolean sawBullet(Situation situation, double guessFactor) {
        if (settings.source() == Source.BULLETS) {
            memory.add(situation.features(), Span.around(guessFactor, 0), situation.frame());
        }
        return settings.source() == Source.BULLETS;
    }

    @Override
    public void visited(Situation situation, Visit visit) {
        if (settings.source() == Source.VISITS || (settings.source() == Source.REAL_VISITS && visit.real())) {
            memory.add(situation.features(), visit.covered(), situation.frame());
        }
    }

    @Override
    public void fitInto(Notebook notebook) {
        memory.fitInto(notebook);
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        memory.save(out, settings.memory());
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        memory.restore(in);
    }
}
