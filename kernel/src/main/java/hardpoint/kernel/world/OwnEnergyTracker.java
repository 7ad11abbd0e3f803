package hardpoint.kernel.world;

import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Orders;

/**
 * Accounts for our own energy. What orders and events do not explain is the inactivity drain, which every robot pays
 * alike, or else an event that was lost in a skipped turn.
 */
final class OwnEnergyTracker {
    static final int UNEXPLAINED = -1;
    private static final double ROUNDING = 1e-7;

    private double expected;
    private double fired;
    private double velocity;
    private Drive drive = Drive.STILL;

    /** Starts a turn's account with what we ordered. */
    void ordered(Snapshot me, Orders orders) {
        fired = orders.fire();
        expected = me.energy() - fired;
        velocity = me.velocity();
        drive = orders.drive();
    }

    void account(Event event) {
        if (event instanceof Event.BulletHit hit) {
            expected += Physics.refund(hit.bullet().power());
        } else if (event instanceof Event.HitByBullet hit) {
            expected -= Physics.damage(hit.bullet().power());
        } else if (event instanceof Event.HitRobot) {
            expected -= Physics.RAM_DAMAGE;
        } else if (event instanceof Event.WallHit) {
            expected -= Physics.wallDamage(Physics.nextVelocity(velocity, drive.distance(), drive.maxSpeed()));
        }
    }

    /** On how many of the turns since our orders the drain ran, or {@link #UNEXPLAINED}. */
    int drainedTurns(double energy, int elapsed) {
        if (energy == 0) {
            // The drain takes what is left below 0.1 with it, and at 0 no loss shows.
            return elapsed > 1 ? UNEXPLAINED : expected > 0.01 && expected < 2 * Physics.INACTIVITY_DRAIN ? 1 : 0;
        }
        int turns = turnsToDrain(expected - energy, elapsed);
        // A late order to fire may never have been carried out.
        return turns == UNEXPLAINED && elapsed > 1 ? turnsToDrain(expected + fired - energy, elapsed) : turns;
    }

    private static int turnsToDrain(double loss, int most) {
        int turns = (int) Math.rint(loss / Physics.INACTIVITY_DRAIN);
        boolean exact = Math.abs(loss - turns * Physics.INACTIVITY_DRAIN) < ROUNDING;
        return exact && turns >= 0 && turns <= most ? turns : UNEXPLAINED;
    }
}
