package hardpoint.plugins.guessfactor;

import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Remembering;
import hardpoint.api.Setting;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.toolkit.Histogram;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.pf4j.Extension;

@Extension
@Id(value = "smoothed-guess-factor", summary = "Like guess-factor, but sums neighbouring bins and forgets old shots.")
public final class SmoothedGuessFactorGun implements Gun, Remembering {
    public record Settings(
            @Setting(byDefault = "31", min = 3, max = 151, meaning = "Bins from guess factor -1 to 1.")
            int bins,

            @Setting(byDefault = "1", min = 0, max = 10, meaning = "Bins on each side to sum with.")
            int neighbours,

            @Setting(byDefault = "0.98", min = 0.5, max = 1, meaning = "What each real shot leaves of older counts.")
            double decay,

            @Setting(byDefault = "0.0", min = 0, max = 1, meaning = "The weight of a wave that carried no bullet.")
            double virtualWeight) {}

    private final VisitCounts counts;
    private final int neighbours;

    @Inject
    public SmoothedGuessFactorGun(Settings settings) {
        counts = new VisitCounts(new Histogram(settings.bins()), settings.decay(), settings.virtualWeight());
        neighbours = settings.neighbours();
    }

    @Override
    public double aim(Wave wave) {
        return wave.bearingAt(counts.histogram().peak(neighbours));
    }

    @Override
    public void learn(Visit visit) {
        counts.learn(visit);
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        counts.histogram().save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        counts.restore(in);
    }
}
