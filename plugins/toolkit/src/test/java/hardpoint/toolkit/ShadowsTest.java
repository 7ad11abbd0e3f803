package hardpoint.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import java.awt.geom.Line2D;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ShadowsTest {
    private static Wave wave(Point from, Point to, int fireTime, double power) {
        Snapshot target = new Snapshot(0, new Body(to.x(), to.y(), 1, 8), 100, null);
        return new Wave(Arena.STANDARD, from, fireTime, power, target, target, new Trigger(0, 0, 0));
    }

    private static Line2D step(Wave wave, double heading, int turn) {
        Point from = wave.origin().project(heading, wave.radius(turn - 1));
        Point to = wave.origin().project(heading, wave.radius(turn));
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    }

    @Property(seed = "1", tries = 300)
    void aShadowIsWhereStepsCrossInTheSameTurnAndHalfOfOneWhereTheyAreOneApart(@ForAll long seed) {
        Random random = new Random(seed);
        Point us = new Point(100 + 100 * random.nextDouble(), 300);
        Point them = new Point(650, 100 + 400 * random.nextDouble());
        Wave ours = wave(us, them, random.nextInt(15), 0.1 + 2.9 * random.nextDouble());
        Wave theirs = wave(them, us, random.nextInt(15), 0.1 + 2.9 * random.nextDouble());
        double heading = ours.bearingAt(random.nextDouble(0.1, 0.6));
        Map<Span, Double> shadows = new HashMap<>();

        Shadows.cast(ours, heading, 100, theirs, shadows::put);

        assertThat(shadows).containsValue(1.0);
        for (Span shadow : shadows.keySet()) {
            double theirHeading = theirs.bearingAt(shadow.middle());
            double chance = 0;
            for (int turn = 0; turn < 60; turn++) {
                for (int lag = -1; lag <= 1; lag++) {
                    boolean cross = step(ours, heading, turn + lag).intersectsLine(step(theirs, theirHeading, turn));
                    chance += cross ? (lag == 0 ? 1 : 0.5) : 0;
                }
            }
            assertThat(chance).isEqualTo(shadows.get(shadow));
        }
    }
}
