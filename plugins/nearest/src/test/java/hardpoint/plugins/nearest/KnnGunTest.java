package hardpoint.plugins.nearest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Fate;
import hardpoint.api.Notebook;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.testkit.Defaults;
import hardpoint.toolkit.ShadowAdvice;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnnGunTest {
    private static final Snapshot SHOOTER = new Snapshot(0, new Body(400, 100, 0, 0), 100, null);
    private static final Snapshot TARGET = new Snapshot(
            1, new Body(400, 400, Math.PI / 2, 8), 100, new Snapshot(0, new Body(392, 400, Math.PI / 2, 8), 100, null));

    private static Wave waveAt(int fireTime) {
        return new Wave(Arena.STANDARD, SHOOTER, fireTime, 2, SHOOTER, TARGET, new Trigger(0, 0, 0));
    }

    private static KnnGun gun(double shelter, ShadowAdvice advice) {
        return new KnnGun(
                Defaults.of(KnnGun.Settings.class, Map.of("shelter", shelter)), advice, new SplittableRandom(1));
    }

    /**
     * The enemy goes to guess factor 0.5 twice as often as to -0.5. A shot behind it leaves some share of our danger.
     */
    @ParameterizedTest
    @CsvSource({"0,0.25,0.5", "1,0.25,-0.5", "1,0.9,0.5"})
    void shelterGivesUpHitChanceOnlyForAShadowThatIsWorthIt(double shelter, double dangerLeft, double guessFactor) {
        ShadowAdvice advice = new ShadowAdvice();
        KnnGun gun = gun(shelter, advice);
        for (int time = 0; time < 60; time++) {
            gun.learn(new Visit(waveAt(time), Span.around(time % 3 == 0 ? -0.5 : 0.5, 0.1), Fate.VIRTUAL));
        }
        Wave wave = waveAt(100);
        advice.offer(100, (shot, angle) -> shot.guessFactorOf(angle) < 0 ? dangerLeft : 1);

        assertThat(wave.guessFactorOf(gun.aim(wave))).isCloseTo(guessFactor, within(0.11));
    }

    @ParameterizedTest
    @CsvSource({"HIT,00111111100", "SHOT_DOWN,00111111100", "MISSED,00000000000"})
    void wavesWithinThreeTurnsOfABulletThatTheEnemySawAreMarked(Fate fate, String marks) {
        KnnGun gun = gun(0, new ShadowAdvice());
        StringBuilder marked = new StringBuilder();
        gun.fitInto(new Notebook() {
            @Override
            public void remember(float[] features, Span outcome) {
                marked.append((int) features[features.length - 1]);
            }

            @Override
            public void ask(Wave wave, float[] features, int neighbours, UnaryOperator<Span> toOutcome) {}
        });

        for (int time = 0; time < 14; time++) {
            gun.learn(new Visit(waveAt(time), Span.around(0, 0.1), time == 5 ? fate : Fate.VIRTUAL));
        }

        assertThat(marked).hasToString(marks);
    }
}
