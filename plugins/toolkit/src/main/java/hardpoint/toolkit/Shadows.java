package hardpoint.toolkit;

import hardpoint.api.Angles;
import hardpoint.api.Span;
import hardpoint.api.Wave;

/** Bullet shadows: the guess factors at which an enemy bullet would collide with one of ours. */
public final class Shadows {
    /** Takes guess factors on the enemy's wave, and the chance that a bullet among them is stopped. */
    public interface Receiver {
        void shade(Span guessFactors, double chance);
    }

    private Shadows() {}

    /**
     * The engine moves bullets in random order, so steps that cross in the same turn always collide, and steps one
     * turn apart collide half the time.
     *
     * @param lastTurn the last turn in which our bullet flew
     */
    public static void cast(Wave ours, double heading, int lastTurn, Wave theirs, Receiver receiver) {
        double east = Math.sin(heading);
        double north = Math.cos(heading);
        double toEast = theirs.origin().x() - ours.origin().x();
        double toNorth = theirs.origin().y() - ours.origin().y();
        double along = toEast * east + toNorth * north;
        double across = toEast * north - toNorth * east;
        for (int turn = Math.max(ours.fireTime(), theirs.fireTime()) + 1; turn <= lastTurn; turn++) {
            // The stretch of our bullet's line that lies in the ring which their bullet sweeps this turn.
            double enters = along - Triangles.leg(theirs.radius(turn), across);
            double leaves = along - Triangles.leg(theirs.radius(turn - 1), across);
            if (leaves < ours.radius(turn - 2)) {
                return;
            }
            for (int step = Math.max(turn - 1, ours.fireTime() + 1); step <= Math.min(turn + 1, lastTurn); step++) {
                double from = Math.max(enters, ours.radius(step - 1));
                double to = Math.min(leaves, ours.radius(step));
                if (from < to) {
                    receiver.shade(
                            Span.between(
                                    theirs.guessFactorOf(Angles.of(from * east - toEast, from * north - toNorth)),
                                    theirs.guessFactorOf(Angles.of(to * east - toEast, to * north - toNorth))),
                            step == turn ? 1 : 0.5);
                }
            }
        }
    }
}
