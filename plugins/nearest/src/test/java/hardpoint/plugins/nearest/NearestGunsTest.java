package hardpoint.plugins.nearest;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Gun;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import hardpoint.toolkit.ShadowAdvice;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NearestGunsTest {
    @Test
    void thePatternMatcherReplaysAnOscillation() {
        assertThat(Range.hitRate(
                        new PatternMatcherGun(Defaults.of(PatternMatcherGun.Settings.class)), Mover.oscillating(25)))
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
}
