package hardpoint.plugins.guessfactor;

import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Remembering;
import hardpoint.api.Setting;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.pf4j.Extension;

/** GuessFactor targeting, after Paul Evans, David Alves and Kyle Huntington. */
@Extension
@Id(
        value = "guess-factor",
        summary = "GuessFactor targeting: aims at the guess factor that the enemy has visited most often.")
public final class GuessFactorGun implements Gun, Remembering {
    public record Settings(
            @Setting(byDefault = "31", min = 3, max = 151, meaning = "The number of bins from guess factor -1 to 1.")
            int bins,

            @Setting(
                    byDefault = "1.0",
                    min = 0.5,
                    max = 1,
                    meaning = "The share of the older visit counts that is kept after each real shot.")
            double decay,

            @Setting(
                    byDefault = "0.0",
                    min = 0,
                    max = 1,
                    meaning = "The weight of a virtual wave, which carries no bullet. A real wave has weight 1.")
            double virtualWeight) {}

    private final VisitCounts counts;

    @Inject
    public GuessFactorGun(Settings settings) {
        counts = new VisitCounts(settings.bins(), 0, settings.decay(), settings.virtualWeight());
    }

    @Override
    public double aim(Wave wave) {
        return counts.aim(wave);
    }

    @Override
    public void learn(Visit visit) {
        counts.learn(visit);
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        counts.save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        counts.restore(in);
    }
}
