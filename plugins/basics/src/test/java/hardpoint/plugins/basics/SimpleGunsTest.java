package hardpoint.plugins.basics;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SimpleGunsTest {
    @Test
    void headOnHitsOnlyWhatStandsStill() {
        assertThat(Range.hitRate(new HeadOnGun(), Mover.still())).isEqualTo(1);
        assertThat(Range.hitRate(new HeadOnGun(), Mover.orbiting())).isLessThan(0.02);
    }

    @Test
    void linearLeadsAStraightRun() {
        assertThat(Range.hitRate(new LinearGun(), Mover.straight())).isGreaterThan(0.55);
        assertThat(Range.hitRate(new HeadOnGun(), Mover.straight())).isLessThan(0.2);
    }

    @Test
    void circularFollowsACurve() {
        assertThat(Range.hitRate(new CircularGun(), Mover.orbiting())).isGreaterThan(0.95);
    }

    @Test
    void randomHitsAboutAsOftenAsTheTargetIsWide() {
        assertThat(Range.hitRate(new RandomGun(new SplittableRandom(1)), Mover.random(2)))
                .isBetween(0.1, 0.25);
    }
}
