package hardpoint.plugins.dangermodels;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Lineup;
import hardpoint.api.Observer;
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

/** A simulated gun stands in the enemy's place, so it cannot be shown our world. Observers are therefore refused. */
@Extension
@Id(
        value = "imitate",
        summary = "Simulated targeting: expects the enemy to aim as one of our own guns would in its place.")
public final class SimulatedTargeting implements DangerModel {
    public record Settings(
            @Setting(
                    byDefault = "head-on",
                    refuses = Observer.class,
                    meaning = "The guns to simulate. They share the danger equally.")
            Lineup<Gun> guns,

            @Setting(
                    byDefault = "20",
                    min = 3,
                    max = 100,
                    meaning = "How narrow the danger around a predicted aim is. It falls by a factor of e over "
                            + "1/sharpness guess factors.")
            double sharpness,

            @Setting(
                    byDefault = "0.1",
                    min = 0.01,
                    max = 10,
                    meaning = "The model's starting weight, as a number of bullets that it is assumed to have "
                            + "predicted.")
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
