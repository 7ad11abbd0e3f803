package sniper;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Setting;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.toolkit.Histogram;
import jakarta.inject.Inject;
import org.pf4j.Extension;

/** There is one instance for each enemy, and it lasts across rounds. */
@Extension
@Id(value = "sniper-gun", summary = "Aims where the enemy most often ended up; old habits fade.")
public final class SniperGun implements Gun {
    public record Settings(
            @Setting(byDefault = "31", min = 3, max = 151, meaning = "Bins from guess factor -1 to 1.") int bins,
            @Setting(byDefault = "0.9", min = 0.5, max = 1, meaning = "What each wave leaves of older ones.")
                    double retention) {}

    private final Settings settings;
    private final Histogram visits;

    @Inject
    public SniperGun(Settings settings) {
        this.settings = settings;
        visits = new Histogram(settings.bins());
    }

    @Override
    public double aim(Wave wave) {
        return wave.bearingAt(visits.peak(0));
    }

    @Override
    public void learn(Visit visit) {
        visits.scale(settings.retention());
        visits.add(visit.guessFactor(), 1);
    }
}
