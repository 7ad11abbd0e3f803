package hardpoint.plugins.guessfactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Fate;
import hardpoint.api.Gun;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GuessFactorGunsTest {
    private static final Snapshot TARGET = new Snapshot(0, new Body(400, 500, Math.PI / 2, 8), 100, null);
    private static final Wave WAVE =
            new Wave(Arena.STANDARD, new Point(400, 100), 1, 2, TARGET, TARGET, new Trigger(0, 0, 0));

    private static void teach(Gun gun, double guessFactor, Fate fate, int times) {
        for (int time = 0; time < times; time++) {
            gun.learn(new Visit(WAVE, new Span(guessFactor - 0.1, guessFactor + 0.1), fate));
        }
    }

    private static double aim(Gun gun) {
        return WAVE.guessFactorOf(gun.aim(WAVE));
    }

    @Test
    void learnsAndDecaysOnlyOnRealShotsByDefault() {
        Gun gun = new GuessFactorGun(new GuessFactorGun.Settings(31, 0.5, 0));
        teach(gun, -0.8, Fate.VIRTUAL, 50);
        assertThat(aim(gun)).isZero();
        teach(gun, 0.4, Fate.MISSED, 10);
        teach(gun, -0.8, Fate.VIRTUAL, 50);
        assertThat(aim(gun)).isCloseTo(0.4, within(1e-9));
        teach(gun, -0.2, Fate.HIT, 2);
        assertThat(aim(gun)).isCloseTo(-0.2, within(1e-9));
    }

    @Test
    void otherWavesCountByTheirWeight() {
        Gun gun = new GuessFactorGun(new GuessFactorGun.Settings(31, 1, 0.1));
        teach(gun, 0.4, Fate.MISSED, 1);
        teach(gun, -0.8, Fate.VIRTUAL, 9);
        assertThat(aim(gun)).isCloseTo(0.4, within(1e-9));
        teach(gun, -0.8, Fate.VIRTUAL, 2);
        assertThat(aim(gun)).isCloseTo(-0.8, within(1e-9));
    }

    @Test
    void bothPlainGunsLearnAnOrbit() {
        assertThat(Range.hitRate(new GuessFactorGun(Defaults.of(GuessFactorGun.Settings.class)), Mover.orbiting()))
                .isGreaterThan(0.95);
        assertThat(Range.hitRate(
                        new SmoothedGuessFactorGun(Defaults.of(SmoothedGuessFactorGun.Settings.class)),
                        Mover.orbiting()))
                .isGreaterThan(0.95);
    }

    @Test
    void segmentsTellThePhasesOfAnOscillationApart() {
        double plain =
                Range.hitRate(new GuessFactorGun(Defaults.of(GuessFactorGun.Settings.class)), Mover.oscillating(25));
        double segmented = Range.hitRate(
                new SegmentedGuessFactorGun(Defaults.of(SegmentedGuessFactorGun.Settings.class)),
                Mover.oscillating(25));
        assertThat(segmented).isGreaterThan(plain + 0.15);
    }

    @Test
    void countsAreRememberedButNotIntoAnotherNumberOfBins() throws IOException {
        GuessFactorGun trained = new GuessFactorGun(Defaults.of(GuessFactorGun.Settings.class));
        GuessFactorGun restored = new GuessFactorGun(Defaults.of(GuessFactorGun.Settings.class));
        GuessFactorGun finer = new GuessFactorGun(Defaults.of(GuessFactorGun.Settings.class, Map.of("bins", 47)));
        Range.hitRate(trained, Mover.orbiting());
        Range.carryMemory(trained, restored);

        assertThat(Range.hitRateFromMemory(restored, Mover.orbiting())).isGreaterThan(0.8);
        assertThatThrownBy(() -> Range.carryMemory(trained, finer)).hasMessage("it has 31 bins, not 47");
    }

    @Test
    void segmentsAreRemembered() throws IOException {
        SegmentedGuessFactorGun trained =
                new SegmentedGuessFactorGun(Defaults.of(SegmentedGuessFactorGun.Settings.class));
        SegmentedGuessFactorGun restored =
                new SegmentedGuessFactorGun(Defaults.of(SegmentedGuessFactorGun.Settings.class));
        Range.hitRate(trained, Mover.orbiting());
        Range.carryMemory(trained, restored);

        assertThat(Range.hitRateFromMemory(restored, Mover.orbiting()))
                .isGreaterThan(0.5)
                .isCloseTo(Range.hitRateFromMemory(trained, Mover.orbiting()), within(0.05));
    }
}
