package hardpoint.plugins.dangermodels;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.EventLog;
import hardpoint.api.Fate;
import hardpoint.api.Gun;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import hardpoint.plugins.surfing.movement.WaveSurfing;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.Range;
import hardpoint.toolkit.Intercept;
import hardpoint.toolkit.ShadowAdvice;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SimulatedTargetingTest {
    private static final Gun HEAD_ON = Wave::bearing;
    private static final Gun LINEAR = wave -> Intercept.steady(wave, 0);

    private static SimulatedTargeting imitating(Gun gun) {
        return new SimulatedTargeting(
                Defaults.of(SimulatedTargeting.Settings.class, Map.of("guns", Defaults.lineup(() -> gun))));
    }

    private static double hitRateOfLinearGunner(Gun imitated) {
        var settings = Defaults.of(
                WaveSurfing.Settings.class, Map.of("models", Defaults.<DangerModel>lineup(() -> imitating(imitated))));
        return Range.hitRateAgainst(
                new WaveSurfing(settings, new ShadowAdvice(), new SplittableRandom(1), EventLog.OFF), Gunner.LINEAR);
    }

    @Test
    void aSurferDodgesALinearGunByImitatingOne() {

        assertThat(hitRateOfLinearGunner(LINEAR)).isLessThan(hitRateOfLinearGunner(HEAD_ON) / 3);
    }

    @Test
    void theImitatedGunLearnsFromOurVisits() {
        Snapshot shooter = new Snapshot(0, new Body(400, 100, 0, 0), 100, null);
        Snapshot target = new Snapshot(0, new Body(400, 500, Math.PI / 2, 8), 100, null);
        Situation situation =
                Situation.of(new Wave(Arena.STANDARD, shooter, 1, 2, shooter, target, new Trigger(0, 0, 0)));
        SimulatedTargeting model = imitating(new Gun() {
            private double lastVisit;

            @Override
            public double aim(Wave wave) {
                return wave.bearingAt(lastVisit);
            }

            @Override
            public void learn(Visit visit) {
                lastVisit = visit.guessFactor();
            }
        });
        Density before = model.predict(situation);

        model.visited(situation, new Visit(situation.wave(), Span.around(0.7, 0.1), Fate.MISSED));

        Density after = model.predict(situation);
        assertThat(before.at(0)).isGreaterThan(100 * before.at(0.7));
        assertThat(after.at(0.7)).isGreaterThan(100 * after.at(0));
    }
}
