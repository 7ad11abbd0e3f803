package hardpoint.plugins.ensemble;

import static org.assertj.core.api.Assertions.assertThat;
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
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Range;
import hardpoint.toolkit.HitChanceGun;
import hardpoint.toolkit.ShadowAdvice;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class EnsembleGunTest {
    private static final double LIKELIER = 0.5;
    private static final double OTHER = -0.5;

    /** Knows of two places where the enemy goes, and always prefers the same one. */
    private static final class TwoPeaks implements HitChanceGun {
        @Override
        public DoubleUnaryOperator hitChances(Wave wave) {
            return guessFactor -> Math.abs(Math.abs(guessFactor) - LIKELIER) > 0.05 ? 0 : guessFactor > 0 ? 0.5 : 0.4;
        }

        @Override
        public double aim(Wave wave) {
            return wave.bearingAt(LIKELIER);
        }
    }

    /** Sees danger where the last bullet was, as the simplest surfer does. */
    private static final class LastBullet implements DangerModel {
        private double last = OTHER;

        @Override
        public Density predict(Situation situation) {
            Density density = new Density();
            density.add(Span.around(last, 0), 1);
            return density.smoothed(8);
        }

        @Override
        public double prior() {
            return 1;
        }

        @Override
        public boolean sawBullet(Situation situation, double guessFactor) {
            last = guessFactor;
            return true;
        }
    }

    private static EnsembleGun ensemble(Supplier<DangerModel> model, double modelWeight) {
        return new EnsembleGun(
                Defaults.of(
                        EnsembleGun.Settings.class,
                        Map.of(
                                "guns", Defaults.<HitChanceGun>lineup(TwoPeaks::new),
                                "models", Defaults.lineup(model),
                                "start", List.of(1.0, modelWeight))),
                new ShadowAdvice(),
                new SplittableRandom(1));
    }

    private static Wave wave(int fireTime) {
        Snapshot before = new Snapshot(fireTime - 2, new Body(392, 400, Math.PI / 2, 8), 100, null);
        Snapshot target = new Snapshot(fireTime - 1, new Body(400, 400, Math.PI / 2, 8), 100, before);
        Snapshot shooter = new Snapshot(fireTime - 1, new Body(400, 50, 0, 0), 100, null);
        return new Wave(Arena.STANDARD, new Point(400, 50), fireTime, 2, shooter, target, new Trigger(0, 0, 0));
    }

    /** The enemy goes to one place until it is hit there, and then to the other. */
    private static double hitRateOnSurfer(Gun gun) {
        double place = LIKELIER;
        int hits = 0;
        for (int shot = 0; shot < 100; shot++) {
            Wave wave = wave(10 + 16 * shot);
            Span covered = Span.around(place, 0.08);
            boolean hit = covered.contains(wave.guessFactorOf(gun.aim(wave)));
            gun.learn(new Visit(wave, covered, hit ? Fate.HIT : Fate.MISSED));
            hits += hit ? 1 : 0;
            place = hit ? -place : place;
        }
        return hits / 100.0;
    }

    @Test
    void itLearnsToAimWhereASurferSeesNoDanger() {
        assertThat(hitRateOnSurfer(new TwoPeaks())).isEqualTo(0.01);
        assertThat(hitRateOnSurfer(ensemble(LastBullet::new, 0))).isGreaterThan(0.8);
    }

    @Test
    void virtualWavesTeachTheWeightsNothing() {
        EnsembleGun gun = ensemble(LastBullet::new, 0);
        for (int time = 10; time < 200; time++) {
            Wave wave = wave(time);
            gun.aim(wave);
            gun.learn(new Visit(wave, Span.around(OTHER, 0.08), Fate.VIRTUAL));
        }

        assertThat(wave(300).guessFactorOf(gun.aim(wave(300)))).isCloseTo(LIKELIER, within(0.05));
    }

    @Test
    void itRemembersItsWeights() throws IOException {
        EnsembleGun drawnToDanger = ensemble(LastBullet::new, 1);
        EnsembleGun restored = ensemble(LastBullet::new, 0);

        Range.carryMemory(drawnToDanger, restored);

        assertThat(wave(10).guessFactorOf(restored.aim(wave(10)))).isCloseTo(OTHER, within(0.05));
    }
}
