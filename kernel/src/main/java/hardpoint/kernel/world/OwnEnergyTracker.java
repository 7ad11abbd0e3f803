package hardpoint.kernel.world;

import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.kernel.turn.Orders;

/** Accounts for our own energy. What it cannot explain is the inactivity drain, which every robot pays alike. */
final class OwnEnergyTracker {
    static final double DRAIN = 0.1;

    private double expected;
    private double velocity;
    private Drive drive = Drive.STILL;

    /** Opens a turn's account with what we ordered. */
    void open(Snapshot me, Orders orders) {
        expected = me.energy() - orders.fire();
        velocity = me.velocity();
        drive = orders.drive();
    }

    void add(double change) {
        expected += change;
    }

    void hitWall() {
        expected -= Physics.wallDamage(Physics.nextVelocity(velocity, drive.distance(), drive.maxSpeed()));
    }

    boolean wasDrained(double energy) {
        return energy == 0 ? expected > 0.01 && expected < 2 * DRAIN : Math.abs(expected - DRAIN - energy) < 1e-7;
    }
}
