package hardpoint.plugins.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Fate;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import hardpoint.toolkit.LogisticLayer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NeuralPairGunTest {
    private static final NeuralPairGun.Settings DEFAULTS = Defaults.of(NeuralPairGun.Settings.class);

    private static Wave waveAt(double x) {
        Snapshot target = new Snapshot(0, new Body(x, 500, Math.PI / 2, 8), 100, null);
        return new Wave(Arena.STANDARD, new Point(x, 100), 1, 2, target, target, new Trigger(0, 0, 0));
    }

    private static TrainingExample example(double guessFactor, Fate fate) {
        return TrainingExample.of(new Visit(waveAt(400), new Span(guessFactor - 0.1, guessFactor + 0.1), fate), 0.7, 1);
    }

    @ParameterizedTest
    @EnumSource
    void eachNetworkAndTheirSumLearnAnOscillation(NeuralPairGun.Networks networks) {
        var settings = Defaults.of(NeuralPairGun.Settings.class, Map.of("networks", networks));
        assertThat(Range.hitRate(new NeuralPairGun(settings, new SplittableRandom(1)), Mover.oscillating(25)))
                .isGreaterThan(0.85);
    }

    @Test
    void theRecentNetworkAimsAwayFromWhereItHasJustHit() {
        assertThat(aimAfter(Fate.MISSED)).isCloseTo(0.5, within(0.1));
        assertThat(aimAfter(Fate.HIT)).isCloseTo(-0.5, within(0.1));
    }

    /** The enemy has gone to two places, more often to 0.5, and a bullet's wave finds it there again. */
    private static double aimAfter(Fate fate) {
        NeuralPairGun gun = new NeuralPairGun(
                Defaults.of(NeuralPairGun.Settings.class, Map.of("networks", NeuralPairGun.Networks.RECENT)),
                new SplittableRandom(1));
        for (int wave = 0; wave < 100; wave++) {
            gun.learn(new Visit(waveAt(400), Span.around(wave % 5 < 2 ? -0.5 : 0.5, 0.1), Fate.VIRTUAL));
        }
        gun.learn(new Visit(waveAt(400), Span.around(0.5, 0.1), fate));
        return waveAt(400).guessFactorOf(gun.aim(waveAt(400)));
    }

    @Test
    void theTenInputsFillAllEightyFourFeatures() {
        float[] features = NetworkInputs.of(waveAt(400), 100);
        assertThat(features).hasSize(84).doesNotContain(0);
    }

    @Test
    void aFiringWaveThatIsAlreadyRightIsNotRetrained() {
        RecentNetwork recent = new RecentNetwork(0.01);
        TrainingExample example = example(0.5, Fate.HIT);
        recent.learn(example);
        float[] learned = recent.network.outputs(example.inputs());
        assertThat(TrainingExample.best(learned, new Span(-1, 1))).isEqualTo(0.5);

        recent.learn(example);

        assertThat(recent.network.outputs(example.inputs())).isEqualTo(learned);
    }

    @Test
    void otherWavesTrainAtFourTimesTheRate() {
        RecentNetwork onFiring = new RecentNetwork(0.04);
        RecentNetwork onOther = new RecentNetwork(0.01);
        onFiring.learn(example(0.5, Fate.HIT));
        onOther.learn(example(0.5, Fate.VIRTUAL));
        float[] inputs = example(0, Fate.HIT).inputs();
        assertThat(onOther.network.outputs(inputs)).isEqualTo(onFiring.network.outputs(inputs));
    }

    @Test
    void theBufferedNetworkRemembersWhatItSawThousandsOfWavesAgo() {
        BufferedNetwork buffered = new BufferedNetwork(DEFAULTS.bufferedRate(), new SplittableRandom(1));
        TrainingExample old = example(0.5, Fate.VIRTUAL);
        for (int wave = 0; wave < 9000; wave++) {
            buffered.learn(wave < 7000 ? old : example(-0.5, Fate.VIRTUAL));
        }

        assertThat(TrainingExample.best(buffered.outputs(old.inputs(), old.features()), new Span(-1, 1)))
                .isEqualTo(0.5);
    }

    @Test
    void memoryWithoutAHiddenLayerIsRestored() throws IOException {
        LogisticLayer trained = TrainingExample.newNetwork();
        TrainingExample example = TrainingExample.of(
                new Visit(waveAt(400), new Span(0.4, 0.6), Fate.HIT), DEFAULTS.inputWidth(), DEFAULTS.targetWidth());
        trained.train(example.inputs(), trained.outputs(example.inputs()), example.targets(), 0.1);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        trained.save(new DataOutputStream(bytes));
        trained.save(new DataOutputStream(bytes));
        NeuralPairGun gun = new NeuralPairGun(DEFAULTS, new SplittableRandom(1));

        gun.restore(null, new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));

        assertThat(waveAt(400).guessFactorOf(gun.aim(waveAt(400)))).isCloseTo(0.5, within(0.05));
    }

    @Test
    void itAimsOnlyWhereTheWallsLetTheEnemyGo() {
        NeuralPairGun gun = new NeuralPairGun(DEFAULTS, new SplittableRandom(1));
        for (int time = 0; time < 100; time++) {
            gun.learn(new Visit(waveAt(400), new Span(0.8, 1), Fate.MISSED));
        }
        assertThat(waveAt(400).guessFactorOf(gun.aim(waveAt(400)))).isGreaterThan(0.5);
        assertThat(waveAt(760).guessFactorOf(gun.aim(waveAt(760)))).isLessThan(0.15);
    }

    @Test
    void bothNetworksFitInAQuarterOfTheirSizeAsFloats() throws IOException {
        Supplier<NeuralPairGun> fresh =
                () -> new NeuralPairGun(Defaults.of(NeuralPairGun.Settings.class), new SplittableRandom(1));
        NeuralPairGun trained = fresh.get();
        NeuralPairGun restored = fresh.get();
        Range.hitRate(trained, Mover.orbiting());

        assertThat(Range.carryMemory(trained, restored)).isLessThan(15_900);
        assertThat(Range.hitRateFromMemory(restored, Mover.orbiting())).isGreaterThan(0.8);
    }
}
