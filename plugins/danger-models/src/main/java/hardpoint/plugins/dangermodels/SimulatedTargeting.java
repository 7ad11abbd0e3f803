package hardpoint.plugins.dangermodels;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Lineup;
import hardpoint.api.Setting;
import hardpoint.api.Span;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import jakarta.inject.Inject;
import java.util.List;
import org.pf4j.Extension;

@Extension
@Id(value = "imitate", summary = "Supposes that the enemy aims as some of our own guns would in its place.")
public final class SimulatedTargeting implements DangerModel {
    public record Settings(
            @Setting(byDefault = "head-on", meaning = "The guns, which share the danger equally.")
            Lineup<Gun> guns,

            @Setting(byDefault = "20", min = 3, max = 100, meaning = "How fast danger falls away from an aim.")
            double sharpness,

            @Setting(byDefault = "0.1", min = 0.01, max = 10, meaning = "The trust that it starts with.")
            double prior) {}

    private final Settings settings;
    private final List<Gun> guns;

    @Inject
    public SimulatedTargeting(Settings settings) {
        this.settings = settings;
        guns = settings.guns().create();
    }

    @Override
    public Density predict(Situation situation) {
        Wave wave = situation.wave();
        Density density = new Density();
        for (Gun gun : guns) {
            density.add(situation.frame().toGuessFactors(Span.around(wave.guessFactorOf(gun.aim(wave)), 0)), 1);
        }
        return density.smoothed(settings.sharpness());
    }

    @Override
    public double prior() {
        return settings.prior();
    }

    @Override
    public void visited(Situation situation, Visit visit) {
        for (Gun gun : guns) {
            gun.learn(visit);
        }
    }
}
