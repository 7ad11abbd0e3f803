package hardpoint.robot;

import hardpoint.api.Physics;
import robocode.Rules;
import robocode.robotinterfaces.peer.ITeamRobotPeer;

/**
 * What a guest has ordered. An order reaches the engine only while the guest has that part of the robot. Otherwise it
 * runs down as if it had been obeyed, so that a call that waits for it returns.
 */
final class GuestOrders {
    private static final double USUAL_POWER = 2;

    double distance;
    double bodyTurn;
    double gunTurn;
    double radarTurn;
    double maxSpeed = Physics.MAX_SPEED;
    double maxTurnRate = Rules.MAX_TURN_RATE_RADIANS;
    double lastPower = USUAL_POWER;
    boolean gunIgnoresBody;
    boolean radarIgnoresGun;
    boolean radarIgnoresBody;

    /** Whether the guest had the wheels, the gun and the radar in the latest orders. */
    private boolean drives;

    private boolean aims;
    private boolean looks;

    boolean aims() {
        return aims;
    }

    /** Gives the engine the guest's orders for its parts of the robot, over those that the kernel gave. */
    void send(ITeamRobotPeer engine, boolean wheels, boolean gun, boolean radar) {
        drives = wheels;
        aims = gun;
        looks = radar;
        if (drives) {
            engine.setMove(distance);
            engine.setTurnBody(bodyTurn);
            engine.setMaxVelocity(maxSpeed);
        }
        engine.setMaxTurnRate(drives ? maxTurnRate : Rules.MAX_TURN_RATE_RADIANS);
        if (aims) {
            engine.setTurnGun(gunTurn);
        }
        if (looks) {
            engine.setTurnRadar(radarTurn);
        }
        // A part is carried along only by turns that the guest itself asked for.
        engine.setAdjustGunForBodyTurn(gunIgnoresBody || !(drives && aims));
        engine.setAdjustRadarForGunTurn(radarIgnoresGun || !(aims && looks));
        engine.setAdjustRadarForBodyTurn(radarIgnoresBody || !(drives && looks));
    }

    /** Takes what is left of each order after a turn. */
    void update(ITeamRobotPeer engine) {
        distance = drives ? engine.getDistanceRemaining() : less(distance, maxSpeed);
        bodyTurn = drives ? engine.getBodyTurnRemaining() : less(bodyTurn, maxTurnRate);
        gunTurn = aims ? engine.getGunTurnRemaining() : less(gunTurn, Rules.GUN_TURN_RATE_RADIANS);
        radarTurn = looks ? engine.getRadarTurnRemaining() : less(radarTurn, Physics.RADAR_TURN);
    }

    private static double less(double remaining, double step) {
        return remaining - Physics.clamp(remaining, -step, step);
    }

    double[] remaining() {
        return new double[] {distance, bodyTurn, gunTurn, radarTurn};
    }

    void setRemaining(double[] remaining) {
        distance = remaining[0];
        bodyTurn = remaining[1];
        gunTurn = remaining[2];
        radarTurn = remaining[3];
    }
}
