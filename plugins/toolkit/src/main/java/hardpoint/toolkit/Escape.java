package hardpoint.toolkit;

import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Span;
import hardpoint.api.Wave;

/**
 * The maximum escape angle, with walls: the guess factors that a wave's target can reach. The places that it can reach
 * before a bullet form a disc, the circle of Apollonius. The answer is the widest angle of the part that lies on the
 * field. Acceleration is ignored, so the range errs on the wide side.
 */
public final class Escape {
    private final Wave wave;
    private final double centreX;
    private final double centreY;
    private final double radius;
    private double low;
    private double high;

    private Escape(Wave wave) {
        this.wave = wave;
        double ratio = Physics.MAX_SPEED / wave.speed();
        double stretch = 1 / (1 - ratio * ratio);
        centreX =
                wave.origin().x() + stretch * (wave.target().x() - wave.origin().x());
        centreY =
                wave.origin().y() + stretch * (wave.target().y() - wave.origin().y());
        radius = stretch * ratio * wave.distance();
    }

    public static Span range(Wave wave) {
        return new Escape(wave).range();
    }

    private Span range() {
        Arena arena = wave.arena();
        double tangent = Math.sqrt(Math.max(
                0,
                square(centreX - wave.origin().x())
                        + square(centreY - wave.origin().y())
                        - radius * radius));
        low = arena.clearance(wave.origin().project(wave.bearingAt(-1), tangent)) >= 0 ? -1 : 0;
        high = arena.clearance(wave.origin().project(wave.bearingAt(1), tangent)) >= 0 ? 1 : 0;
        if (high - low < 2) {
            addWall(Physics.HALF_WIDTH, true);
            addWall(arena.width() - Physics.HALF_WIDTH, true);
            addWall(Physics.HALF_WIDTH, false);
            addWall(arena.height() - Physics.HALF_WIDTH, false);
        }
        return new Span(low, high);
    }

    /** Adds the two ends of the stretch of a wall that lies in the disc. */
    private void addWall(double wall, boolean upright) {
        double halfChord = radius * radius - square(wall - (upright ? centreX : centreY));
        if (halfChord < 0) {
            return;
        }
        for (int end = -1; end <= 1; end += 2) {
            double along = (upright ? centreY : centreX) + end * Math.sqrt(halfChord);
            Point place = wave.arena().confine(upright ? new Point(wall, along) : new Point(along, wall));
            if (square(place.x() - centreX) + square(place.y() - centreY) > radius * radius + 1e-6) {
                // The whole stretch lies beyond a corner of the field.
                continue;
            }
            double guessFactor = Physics.clamp(wave.guessFactorOf(wave.origin().bearingTo(place)), -1, 1);
            low = Math.min(low, guessFactor);
            high = Math.max(high, guessFactor);
        }
    }

    private static double square(double value) {
        return value * value;
    }
}
