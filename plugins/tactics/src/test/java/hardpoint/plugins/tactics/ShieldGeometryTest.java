package hardpoint.plugins.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import java.awt.geom.Line2D;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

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

    @Property(seed = "1")
    void anInterceptionCrossesTheBulletInOneTurnEvenAtTheEdgeOfItsSlack(
            @ForAll @DoubleRange(min = 220, max = 580) double y, @ForAll @DoubleRange(min = 1, max = 3) double power) {
        Wave wave = waveFrom(new Body(400, y, 0, 0), power);
        Point from = new Point(400.9, 100);
        Interception shot =
                Interception.find(wave, wave.bearing(), from, 3, 0.5).orElseThrow();
        double heading = wave.bearing() + 0.8 * shot.slack();
        double speed = Physics.bulletSpeed(shot.power());

        assertThat(IntStream.range(4, 40)).anyMatch(turn -> {
            Point[] ends = {
                wave.origin().project(heading, wave.radius(turn - 1)),
                        wave.origin().project(heading, wave.radius(turn)),
                from.project(shot.heading(), (turn - 4) * speed), from.project(shot.heading(), (turn - 3) * speed)
            };
            return Line2D.linesIntersect(
                    ends[0].x(),
                    ends[0].y(),
                    ends[1].x(),
                    ends[1].y(),
                    ends[2].x(),
                    ends[2].y(),
                    ends[3].x(),
                    ends[3].y());
        });
    }

    @Test
    void anOffsetThatScalesWithTheEscapeAngleIsLearnedFromTwoBullets() {
        AimPredictor predictor = new AimPredictor();
        ToDoubleFunction<Wave> gun =
                wave -> wave.shooter().bearingTo(ME) + 0.02 * wave.direction() * wave.maxEscapeAngle();
        Wave first = waveFrom(new Body(300, 500, 1, 8), 2);
        Wave second = waveFrom(new Body(500, 450, 2, -5), 3);
        Wave third = waveFrom(new Body(100, 400, 0.3, 6), 1);

        assertThat(predictor.learn(first, 0, gun.applyAsDouble(first))).isFalse();
        assertThat(predictor.learn(second, 0, gun.applyAsDouble(second))).isTrue();
        assertThat(predictor.heading(third, 0)).isCloseTo(gun.applyAsDouble(third), within(1e-9));
    }
}
