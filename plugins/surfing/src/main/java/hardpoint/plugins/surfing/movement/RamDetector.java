package hardpoint.plugins.surfing.movement;

import hardpoint.api.Snapshot;

/** Tells a rammer from an enemy that merely comes near. */
final class RamDetector {
    private static final double RETENTION = 0.995;
    private static final double RAMMER_THRESHOLD = 0.6;

    /** The rolling average of the share of the enemy's speed that is towards us. */
    private double headingAtUs;

    void observe(Snapshot me, Snapshot enemy) {
        if (Math.abs(enemy.velocity()) > 1) {
            headingAtUs =
                    RETENTION * headingAtUs + (1 - RETENTION) * closingSpeed(me, enemy) / Math.abs(enemy.velocity());
        }
    }

    boolean isRamming(Snapshot me, Snapshot enemy) {
        double closing = closingSpeed(me, enemy);
        return headingAtUs > RAMMER_THRESHOLD || (closing > 4 && me.distanceTo(enemy) < 100 + 12 * closing);
    }

    private static double closingSpeed(Snapshot me, Snapshot enemy) {
        return enemy.velocity() * Math.cos(enemy.heading() - enemy.bearingTo(me));
    }
}
