package hardpoint.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WallsTest {
    private static final Arena ARENA = Arena.STANDARD;

    private static Point place(Random random) {
        return new Point(20 + 760 * random.nextDouble(), 20 + 560 * random.nextDouble());
    }

    private static Wave wave(Random random) {
        Point at = place(random);
        Snapshot target = new Snapshot(0, new Body(at.x(), at.y(), 6 * random.nextDouble(), 8), 100, null);
        return new Wave(ARENA, place(random), 0, 3 * random.nextDouble(), target, target, new Trigger(0, 0, 0));
    }

    @Property(seed = "3")
    void aSmoothedDirectionLooksAheadToAPlaceOnTheField(@ForAll long seed, @ForAll boolean right) {
        Random random = new Random(seed);
        Point from = place(random);
        double angle = 7 * random.nextDouble();
        double smoothed = Walls.smooth(ARENA, from, angle, right ? 1 : -1, 130);
        assertThat(ARENA.clearance(from.project(smoothed, 130))).isNotNegative();
        assertThat(smoothed == angle || ARENA.clearance(from.project(angle, 130)) < 1)
                .isTrue();
    }

    @Property(seed = "4")
    void orbitRoomEndsAtTheFirstWall(@ForAll long seed) {
        Wave wave = wave(new Random(seed));
        double walked = 0;
        while (walked < Math.PI
                && ARENA.clearance(wave.origin().project(wave.bearing() + wave.direction() * walked, wave.distance()))
                        >= 0) {
            walked += 1e-3;
        }
        assertThat(Walls.orbitRoom(wave, 1)).isCloseTo(walked, within(2e-3));
    }

    @Property(seed = "5", tries = 200)
    void theEscapeRangeIsThatOfThePlacesReachableBeforeTheBullet(@ForAll long seed) {
        Wave wave = wave(new Random(seed));
        net.jqwik.api.Assume.that(wave.distance() > 200);
        DoubleSummaryStatistics reached = new DoubleSummaryStatistics();
        for (int x = 18; x <= 782; x += 2) {
            for (int y = 18; y <= 582; y += 2) {
                Point place = new Point(x, y);
                if (wave.target().distanceTo(place) / 8 <= wave.origin().distanceTo(place) / wave.speed()) {
                    reached.accept(wave.guessFactorOf(wave.origin().bearingTo(place)));
                }
            }
        }
        assertThat(Escape.range(wave).low()).isCloseTo(reached.getMin(), within(0.03));
        assertThat(Escape.range(wave).high()).isCloseTo(reached.getMax(), within(0.03));
    }
}
