package hardpoint.robot;

import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.FirePower;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Physics;
import hardpoint.api.Radar;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Wiring;

/** A guest's orders as the kernel's parts, so that the other parts can reckon with them. It lasts for the battle. */
final class GuestPart implements Gun, Movement, FirePower, Radar {
    final GuestPeer peer;

    private double gunHeading;

    GuestPart(GuestPeer peer) {
        this.peer = peer;
    }

    /** Puts it in place of the stand-in that the wiring would make. */
    Wiring inPlaceIn(Wiring wiring) {
        return (id, arguments) -> id.equals(PartPlan.HOSTED) ? this : wiring.create(id, arguments);
    }

    @Override
    public void observe(World world) {
        gunHeading = world.gunHeading();
    }

    @Override
    public Drive drive(World world) {
        return new Drive(
                Physics.clamp(orZero(peer.orders.bodyTurn), -peer.orders.maxTurnRate, peer.orders.maxTurnRate),
                orZero(peer.orders.distance),
                peer.orders.maxSpeed);
    }

    @Override
    public double aim(Wave wave) {
        return gunHeading + withinHalfATurn(peer.orders.gunTurn);
    }

    @Override
    public double power(World world, Enemy target) {
        return peer.orders.lastPower;
    }

    @Override
    public double turn(World world) {
        return withinHalfATurn(peer.orders.radarTurn);
    }

    private static double withinHalfATurn(double turn) {
        return Physics.clamp(orZero(turn), -Math.PI, Math.PI);
    }

    /** The engine lets a robot order NaN, and the kernel would bench it. */
    private static double orZero(double order) {
        return Double.isNaN(order) ? 0 : order;
    }
}
