package hardpoint.plugins.dangermodels;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.EventLog;
import hardpoint.api.Lineup;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.movement.WaveSurfing;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.Range;
import hardpoint.toolkit.ShadowAdvice;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KnnDangerModelTest {
    private static WaveSurfing surfer() {
        Lineup<DangerModel> models =
                Defaults.lineup(() -> new KnnDangerModel(Defaults.of(KnnDangerModel.Settings.class)));

        var settings = Defaults.of(WaveSurfing.Settings.class, Map.of("models", models));
        return new WaveSurfing(settings, new ShadowAdvice(), new SplittableRandom(1), EventLog.OFF);
    }

    @ParameterizedTest
    @EnumSource
    void aSurferLearnsASimpleGunFromItsHitsAlone(Gunner gunner) {
        assertThat(Range.hitRateAgainst(surfer(), gunner)).isBetween(0.001, 0.04);
    }
}
