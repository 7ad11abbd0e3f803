package hardpoint.plugins.nearest;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Setting;
import hardpoint.api.Span;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.toolkit.Feature;
import hardpoint.toolkit.Histogram;
import hardpoint.toolkit.Neighbourhood;
import jakarta.inject.Inject;
import java.util.List;
import org.pf4j.Extension;

/** Dynamic clustering: https://robowiki.net/wiki/Dynamic_Clustering */
@Extension
@Id(value = "knn", summary = "Aims where most of the nearest past situations would have been hit.")
public final class KnnGun implements Gun {
    public record Settings(
            @Setting(byDefault = "100", min = 1, max = 400, meaning = "The most neighbours to ask.")
            int neighbours,

            @Setting(
                    byDefault = "8, 2, 1, 2, 2, 2, 2, 2, 5, 2, 2, 1, 1, 1, 0.5, 1, 0.5, 1",
                    min = 0,
                    max = 50,
                    fixedLength = true,
                    meaning = "The weight of each of the toolkit's features.")
            List<Double> weights) {}

    private static final int BINS = 201;

    private final Settings settings;
    private final Neighbourhood<Span> visits;

    @Inject
    public KnnGun(Settings settings) {
        this.settings = settings;
        visits = new Neighbourhood<>(settings.weights());
    }

    @Override
    public double aim(Wave wave) {
        Histogram overlap = new Histogram(BINS);
        visits.weigh(Feature.all(wave), settings.neighbours(), overlap::add);
        return wave.bearingAt(overlap.peak(2));
    }

    @Override
    public void learn(Visit visit) {
        visits.add(Feature.all(visit.wave()), visit.covered());
    }
}
