package hardpoint.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreciseIntersectionTest {
    private static final Arena ARENA = Arena.STANDARD;

    /** Flies single bullets as the engine does, with no code in common with the interval. */
    @Property(seed = "6", tries = 1500)
    void theIntervalHoldsEveryBulletThatHitsAndEndsOnOnes(@ForAll long seed, @ForAll boolean alongTheWall) {
        Random random = new Random(seed);
        Body enemy = new Body(
                alongTheWall ? 18 + 8 * random.nextDouble() : 20 + 760 * random.nextDouble(),
                20 + 560 * random.nextDouble(),
                alongTheWall ? 0 : 6.28 * random.nextDouble(),
                16 * random.nextDouble() - 8);
        Point origin = new Point(20 + 760 * random.nextDouble(), 20 + 560 * random.nextDouble());
        net.jqwik.api.Assume.that(origin.distanceTo(enemy) > 55);
        Snapshot seen = new Snapshot(0, enemy, 100, null);
        Wave wave = new Wave(ARENA, origin, 0, 0.1 + 2.9 * random.nextDouble(), seen, seen, new Trigger(0, 0, 0));
        PreciseIntersection intersection = new PreciseIntersection(wave);
        List<Body> path = new ArrayList<>();
        Drive drive = new Drive(alongTheWall ? 0 : random.nextGaussian() / 20, 100 * random.nextGaussian());
        for (int time = 0; time < 120; time++) {
            path.add(enemy);
            if (!wave.hasPassed(enemy, time)) {
                intersection.add(enemy.x(), enemy.y(), time);
            }
            enemy = enemy.next(drive, ARENA);
        }

        Span covered = intersection.covered();
        assertThat(hits(wave, covered.low() + 1e-9, path)).isTrue();
        assertThat(hits(wave, covered.high() - 1e-9, path)).isTrue();
        for (double beyond = 1e-7; beyond < 0.5; beyond *= 2) {
            assertThat(hits(wave, covered.low() - beyond, path)).isFalse();
            assertThat(hits(wave, covered.high() + beyond, path)).isFalse();
        }
    }

    private static boolean hits(Wave wave, double guessFactor, List<Body> path) {
        for (int time = 0; time < path.size(); time++) {
            Point from = wave.origin().project(wave.bearingAt(guessFactor), time * wave.speed());
            Point to = wave.origin().project(wave.bearingAt(guessFactor), (time + 1) * wave.speed());
            if (to.x() <= 3 || to.y() <= 3 || to.x() >= 797 || to.y() >= 597) {
                return false;
            }
            Body robot = path.get(time);
            if (new Rectangle2D.Double(robot.x() - 18, robot.y() - 18, 36, 36)
                    .intersectsLine(from.x(), from.y(), to.x(), to.y())) {
                return true;
            }
        }
        return false;
    }

    @ParameterizedTest
    @ValueSource(doubles = {8, -8})
    void aPositiveGuessFactorLeadsTheTarget(double velocity) {
        Snapshot target = new Snapshot(0, new Body(400, 500, Math.PI / 2, velocity), 100, null);
        Wave wave = new Wave(ARENA, new Point(400, 100), 1, 3, target, target, new Trigger(0, 0, 0));
        assertThat(wave.bearingAt(1)).isCloseTo(Math.asin(velocity / 11), within(1e-12));
        assertThat(wave.guessFactorOf(wave.bearingAt(0.3))).isCloseTo(0.3, within(1e-12));
    }
}
