package hardpoint.plugins.surfing.movement;

import hardpoint.api.Angles;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;

/** Tells a rammer from an enemy that merely comes near, and learns how far ahead of us it steers. */
final class RamDetector {
    private static final double RETENTION = 0.995;
    private static final double RAMMER_THRESHOLD = 0.6;
    /** Farther off than this, a rammer's bullets can be surfed like any others. */
    private static final double CHASE_DISTANCE = 350;

    private static final double CLOSING_SPEED = 4;
    private static final double MAX_LEAD = 1.2;

    /** The rolling average of the share of the enemy's speed that is towards us. */
    private double headingAtUs;

    // The two sums of a least squares fit of its course to our lateral speed. They start at a lead of 0.5.
    private double courseTimesLateral = 1;
    private double lateralSquared = 2;

    void observe(Snapshot me, Snapshot enemy) {
        double closing = closingSpeed(me, enemy);
        if (Math.abs(enemy.velocity()) > 1) {
            headingAtUs = RETENTION * headingAtUs + (1 - RETENTION) * closing / Math.abs(enemy.velocity());
        }
        // While it turns as fast as it can, its heading is not yet the one that it wants.
        boolean onCourse =
                Math.abs(enemy.turnRate()) < 0.99 * Physics.maxTurn(enemy.ago(1).velocity());
        if (closing > CLOSING_SPEED && onCourse) {
            double travel = enemy.heading() + (enemy.velocity() < 0 ? Math.PI : 0);
            double bearing = enemy.ago(1).bearingTo(me.ago(1));
            double lateral = lateralShare(me.ago(1).body(), bearing);
            courseTimesLateral = RETENTION * courseTimesLateral + Angles.relative(travel - bearing) * lateral;
            lateralSquared = RETENTION * lateralSquared + lateral * lateral;
        }
    }

    boolean isRamming(Snapshot me, Snapshot enemy) {
        double closing = closingSpeed(me, enemy);
        double distance = me.distanceTo(enemy);
        return (headingAtUs > RAMMER_THRESHOLD && distance < CHASE_DISTANCE)
                || (closing > CLOSING_SPEED && distance < 100 + 12 * closing);
    }

    /** The absolute angle in which the enemy is expected to steer. */
    double course(Body me, Position enemy) {
        double bearing = enemy.bearingTo(me);
        return bearing + Physics.clamp(courseTimesLateral / lateralSquared, 0, MAX_LEAD) * lateralShare(me, bearing);
    }

    private static double lateralShare(Body me, double bearing) {
        return me.velocity() * Math.sin(me.heading() - bearing) / Physics.MAX_SPEED;
    }

    private static double closingSpeed(Snapshot me, Snapshot enemy) {
        return enemy.velocity() * Math.cos(enemy.heading() - enemy.bearingTo(me));
    }
}
