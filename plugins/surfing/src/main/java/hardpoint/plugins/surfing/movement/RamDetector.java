package hardpoint.plugins.surfing.movement;

import hardpoint.api.Snapshot;

/** Tells a rammer from an enemy that merely comes near. */
final class RamDetector {
    private static final double RETENTION = 0.995;
    private static final double HABIT = 0.6;

    private double headingAtUs;

    void observe(Snapshot me, Snapshot enemy) {
        if (Math.abs(enemy.velocity()) > 1) {
            headingAtUs =
                    RETENTION * headingAtUs + (1 - RETENTION) * closingSpeed(me, enemy) / Math.abs(enemy.velocity());
        }
    }

    boolean isOn(Snapshot me, Snapshot enemy) {
        double closing = closingSpeed(me, enemy);
        return headingAtUs > HABIT || (closing > 4 && me.distanceTo(enemy) < 100 + 12 * closing);
    }

    private static double closingSpeed(Snapshot me, Snapshot enemy) {
        return enemy.velocity() * Math.cos(enemy.heading() - enemy.bearingTo(me));
    }
}
