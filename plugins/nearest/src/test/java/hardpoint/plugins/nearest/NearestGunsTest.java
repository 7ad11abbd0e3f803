package hardpoint.plugins.nearest;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Gun;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import hardpoint.toolkit.ShadowAdvice;
import java.io.IOException;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NearestGunsTest {
    @ParameterizedTest
    @EnumSource(PatternMatcherGun.Pattern.class)
    void thePatternMatcherReplaysAnOscillation(PatternMatcherGun.Pattern pattern) {
        assertThat(Range.hitRate(
                        new PatternMatcherGun(
                                Defaults.of(PatternMatcherGun.Settings.class, Map.of("pattern", pattern))),
                        Mover.oscillating(25)))
                .isGreaterThan(0.9);
    }

    @Test
    void knnLearnsAnOscillationAndLapsOfTheWalls() {
        assertThat(Range.hitRate(knn(), Mover.oscillating(25))).isGreaterThan(0.9);
        assertThat(Range.hitRate(knn(), Mover.straight())).isGreaterThan(0.75);
    }

    @Test
    void knnBeatsChanceAgainstARandomMover() {
        assertThat(Range.hitRate(knn(), Mover.random(1))).isGreaterThan(0.35);
    }

    private static Gun knn() {
        return new KnnGun(Defaults.of(KnnGun.Settings.class), new ShadowAdvice(), new SplittableRandom(1));
    }

    @Test
    void knnKnowsAMoverFromASmallMemory() throws IOException {
        Supplier<KnnGun> fresh =
                () -> new KnnGun(Defaults.of(KnnGun.Settings.class), new ShadowAdvice(), new SplittableRandom(1));
        KnnGun trained = fresh.get();
        KnnGun restored = fresh.get();
        Range.hitRate(trained, Mover.orbiting());

        assertThat(Range.carryMemory(trained, restored)).isLessThan(14_000);
        assertThat(Range.hitRateFromMemory(fresh.get(), Mover.orbiting())).isLessThan(0.05);
        assertThat(Range.hitRateFromMemory(restored, Mover.orbiting())).isGreaterThan(0.8);
    }
}
