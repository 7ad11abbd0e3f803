package hardpoint.plugins.shield;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import java.awt.geom.Line2D;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShieldGeometryTest {
    private static final Snapshot ME = new Snapshot(0, new Body(400, 100, Math.PI / 2, 0), 100, null);

    private static Wave waveFrom(Body aimedFrom, double power) {
        return new Wave(
                Arena.STANDARD,
                aimedFrom.coast(1),
                1,
                power,
                new Snapshot(0, aimedFrom, 100, null),
                ME,
                new Trigger(0, 0, 0));
    }

    private static TargetBullet at(Wave wave, double halfWidth) {
        return new TargetBullet(
                wave, List.of(new AimEstimate(Span.around(0, halfWidth), 1)), Physics.MIN_POWER, wave.shooter());
    }

    @Property(seed = "1")
    void aShieldShotCrossesTheBulletInOneTurnEvenAtTheEdgeOfTheEstimate(
            @ForAll @DoubleRange(min = 220, max = 580) double y, @ForAll @DoubleRange(min = 1, max = 3) double power) {
        Wave wave = waveFrom(new Body(400, y, 0, 0), power);
        Point from = new Point(400.9, 100);
        TargetBullet target = at(wave, 1e-5);

        ShieldShot shot = ShieldShot.best(target, target.aims(), from, 3).orElseThrow();

        double heading = wave.bearingAt(0.9e-5);
        assertThat(shot.value()).isGreaterThan(0.98);
        assertThat(Line2D.linesIntersect(
                        wave.origin()
                                        .project(heading, wave.radius(shot.turn() - 1))
                                        .x(),
                                wave.origin()
                                        .project(heading, wave.radius(shot.turn() - 1))
                                        .y(),
                        wave.origin().project(heading, wave.radius(shot.turn())).x(),
                                wave.origin()
                                        .project(heading, wave.radius(shot.turn()))
                                        .y(),
                        from.project(shot.heading(), shot.shot().radius(shot.turn() - 1))
                                        .x(),
                                from.project(shot.heading(), shot.shot().radius(shot.turn() - 1))
                                        .y(),
                        from.project(shot.heading(), shot.shot().radius(shot.turn()))
                                        .x(),
                                from.project(shot.heading(), shot.shot().radius(shot.turn()))
                                        .y()))
                .isTrue();
    }

    @Test
    void aLateShotFromALongStepCoversAWideEstimateThatAnEarlyOneCannot() {
        Wave wave = waveFrom(new Body(400, 500, 0, 0), 2);
        TargetBullet target = at(wave, 5e-3);
        Point from = new Point(410, 100);

        assertThat(ShieldShot.best(target, target.aims(), from, 3).orElseThrow().value())
                .isLessThan(0.9);
        assertThat(IntStream.range(0, 3)
                        .mapToObj(early -> ShieldShot.best(
                                target, target.aims(), from, InterceptSchedule.lastFireTime(wave, ME) - early))
                        .flatMap(Optional::stream))
                .anyMatch(shot -> shot.value() > 0.95);
    }

    @Test
    void anOffsetThatScalesWithTheEscapeAngleIsLearnedFromTwoBulletsAndRemembered() throws IOException {
        AimPredictor predictor = new AimPredictor();
        ToDoubleFunction<Wave> gun = wave -> wave.shooter().bearingTo(ME) + 0.02 * wave.maxEscapeAngle();
        Wave first = waveFrom(new Body(300, 500, 1, 8), 2);
        Wave second = waveFrom(new Body(500, 450, 2, -5), 3);
        Wave third = waveFrom(new Body(100, 400, 0.3, 6), 1);

        assertThat(predictor.learn(first, 0, gun.applyAsDouble(first))).isFalse();
        assertThat(predictor.learn(second, 0, gun.applyAsDouble(second))).isTrue();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        predictor.save(new DataOutputStream(bytes));
        AimEstimate best = AimPredictor.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())))
                .estimates(third, 0)
                .get(0);

        assertThat(third.bearingAt(best.span().middle())).isCloseTo(gun.applyAsDouble(third), within(1e-8));
        assertThat(best.chance()).isGreaterThan(0.8);
    }

    @Test
    void aGunThatRoundsItsOwnSpeedIsKnownFromOneBulletHoweverManyLookTrueAfterIt() {
        AimPredictor predictor = new AimPredictor();
        Wave fractional = waveFrom(new Body(300, 500, 1, 6.4), 2);
        Wave whole = waveFrom(new Body(500, 450, 2, 8), 2);
        predictor.learn(fractional, 0, new Point(300, 500).project(1, 6).bearingTo(ME));
        for (int bullet = 0; bullet < 50; bullet++) {
            predictor.learn(whole, 0, whole.bearing());
        }
        Wave next = waveFrom(new Body(600, 400, 1.5, -2.7), 2);

        assertThat(next.bearingAt(predictor.estimates(next, 0).get(0).span().middle()))
                .isCloseTo(new Point(600, 400).project(1.5, -3).bearingTo(ME), within(1e-8));
        assertThat(predictor.isNoisy()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1,0", "4,0.02"})
    void afterAChangeOfOffsetItExpectsWhatFollowedEarlierChanges(int bulletsAtNewOffset, double expected) {
        AimPredictor predictor = new AimPredictor();
        Wave wave = waveFrom(new Body(500, 450, 2, 8), 2);
        for (int bullet = 0; bullet <= 104; bullet++) {
            predictor.learn(wave, 0, wave.bearing() + (bullet % 8 < bulletsAtNewOffset ? 0.02 : 0));
        }

        assertThat(wave.bearingAt(predictor.estimates(wave, 0).get(0).span().middle()))
                .isCloseTo(wave.bearing() + expected, within(1e-8));
    }

    @Test
    void aShotIsWorthLittleIfAChargingShooterWouldTakeItFirst() {
        List<Double> values = DoubleStream.of(-8, 8)
                .mapToObj(velocity -> at(waveFrom(new Body(400, 230 + velocity, Math.PI, velocity), 3), 1e-5))
                .map(target -> ShieldShot.best(target, target.aims(), new Point(401, 100), 3)
                        .map(ShieldShot::value)
                        .orElse(0.0))
                .toList();

        assertThat(values.get(0)).as("backing away").isGreaterThan(0.95);
        assertThat(values.get(1)).as("charging").isLessThan(0.5);
    }

    @Test
    void anAimThatWandersIsNoisy() {
        AimPredictor predictor = new AimPredictor();
        Wave wave = waveFrom(new Body(500, 450, 2, 8), 2);
        for (int bullet = 1; bullet <= 10; bullet++) {
            predictor.learn(wave, 0, wave.bearing() + 1e-3 * Math.sqrt(bullet));
        }

        assertThat(predictor.isNoisy()).isTrue();
    }

    @Test
    void anEnemyThatCopiesLightShotsGetsHeavierOnesUnlessItCopiesThoseToo() {
        PowerCopyDetector copyDetector = new PowerCopyDetector();
        Body enemy = new Body(400, 500, 0, 0);
        copyDetector.enemyShotFired(waveFrom(enemy, 2));
        List<Double> powers = new ArrayList<>();
        for (int shot = 0; shot < 10; shot++) {
            powers.add(copyDetector.leastPower());
            copyDetector.ourShotFired(copyDetector.leastPower());
            copyDetector.enemyShotFired(waveFrom(enemy, powers.get(shot)));
        }

        assertThat(powers).containsExactly(0.1, 0.1, 0.45, 0.45, 0.45, 0.45, 0.45, 0.45, 0.1, 0.1);
    }
}
