package hardpoint.robot;

import hardpoint.api.Physics;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import robocode.Bullet;
import robocode.Condition;
import robocode.Rules;
import robocode.robotinterfaces.peer.ITeamRobotPeer;

/**
 * What a guest takes for the engine. Its orders are held back until it ends its turn, so that the kernel can decide
 * first. The assembly generates the methods that are left out here, which pass straight on to {@link #engine}.
 */
public abstract class GuestPeer implements ITeamRobotPeer {
    private static final Condition ALWAYS = new Condition() {
        @Override
        public boolean test() {
            return true;
        }
    };

    GuestOrders orders = new GuestOrders();
    private HostRobot host;
    private boolean radarIgnoresBodyIsSet;
    private boolean stopped;
    private double[] beforeStop = orders.remaining();
    private @Nullable Condition awaited;

    protected GuestPeer(HostRobot host) {
        this.host = host;
    }

    /** One peer serves all rounds, as the engine's does, since many robots keep their first object in a static field. */
    final void startRound(HostRobot next) {
        host = next;
        orders = new GuestOrders();
        radarIgnoresBodyIsSet = false;
        awaited = null;
        // The engine begins a round as if after the last round's latest stop.
        stopped = true;
    }

    protected final ITeamRobotPeer engine() {
        return host.engine();
    }

    @Override
    public final void execute() {
        host.playTurn();
        if (waitEnds()) {
            // The engine scans on the turn on which a wait ends, and it takes a wait of its own to make it.
            engine().waitFor(ALWAYS);
        } else {
            engine().execute();
        }
    }

    @Override
    public final void rescan() {
        host.playTurn();
        waitEnds();
        engine().rescan();
    }

    /** A wait may end during a turn that an event's handler takes. */
    private boolean waitEnds() {
        boolean ends = awaited != null && awaited.test();
        awaited = ends ? null : awaited;
        return ends;
    }

    @Override
    public final void waitFor(Condition condition) {
        awaited = condition;
        executeWhile(() -> !condition.test());
        awaited = null;
    }

    private void executeWhile(BooleanSupplier unfinished) {
        do {
            execute();
        } while (unfinished.getAsBoolean());
    }

    @Override
    public final void move(double amount) {
        setMove(amount);
        executeWhile(() -> orders.distance != 0);
    }

    @Override
    public final void turnBody(double amount) {
        setTurnBody(amount);
        executeWhile(() -> orders.bodyTurn != 0);
    }

    @Override
    public final void turnGun(double amount) {
        setTurnGun(amount);
        executeWhile(() -> orders.gunTurn != 0);
    }

    @Override
    public final void turnRadar(double amount) {
        setTurnRadar(amount);
        executeWhile(() -> orders.radarTurn != 0);
    }

    @Override
    public final @Nullable Bullet fire(double power) {
        Bullet bullet = setFire(power);
        execute();
        return bullet;
    }

    @Override
    public final @Nullable Bullet setFire(double power) {
        if (!Double.isNaN(power)) {
            orders.lastPower = Physics.clamp(power, Physics.MIN_POWER, Physics.MAX_POWER);
        }
        double assistedTurn = host.assistedTurn();
        if (assistedTurn != 0) {
            double remaining = orders.gunTurn;
            turnGun(assistedTurn);
            orders.gunTurn = remaining - assistedTurn;
        }
        if (orders.aims()) {
            return host.fire(power);
        }
        // Many robots count on a bullet from a cool gun, so they get one that is already over.
        return getGunHeat() > 0
                ? null
                : new Bullet(getGunHeading(), getX(), getY(), orders.lastPower, getName(), null, false, -1);
    }

    @Override
    public final void stop(boolean overwrite) {
        setStop(overwrite);
        execute();
    }

    @Override
    public final void resume() {
        setResume();
        execute();
    }

    @Override
    public final void setStop(boolean overwrite) {
        if (!stopped || overwrite) {
            beforeStop = orders.remaining();
        }
        stopped = true;
        orders.setRemaining(new double[4]);
    }

    @Override
    public final void setResume() {
        if (stopped) {
            orders.setRemaining(beforeStop);
            stopped = false;
        }
    }

    @Override
    public final void setMove(double amount) {
        setCall();
        orders.distance = getEnergy() > 0 ? amount : orders.distance;
    }

    @Override
    public final void setTurnBody(double amount) {
        setCall();
        orders.bodyTurn = getEnergy() > 0 ? amount : orders.bodyTurn;
    }

    @Override
    public final void setTurnGun(double amount) {
        setCall();
        orders.gunTurn = amount;
    }

    @Override
    public final void setTurnRadar(double amount) {
        setCall();
        orders.radarTurn = amount;
    }

    @Override
    public final void setMaxTurnRate(double amount) {
        setCall();
        orders.maxTurnRate = limit(amount, Rules.MAX_TURN_RATE_RADIANS, orders.maxTurnRate);
    }

    @Override
    public final void setMaxVelocity(double amount) {
        setCall();
        orders.maxSpeed = limit(amount, Physics.MAX_SPEED, orders.maxSpeed);
    }

    private static double limit(double wanted, double most, double present) {
        return Double.isNaN(wanted) ? present : Math.min(Math.abs(wanted), most);
    }

    @Override
    public final void setAdjustGunForBodyTurn(boolean adjust) {
        orders.gunIgnoresBody = adjust;
    }

    @Override
    public final void setAdjustRadarForGunTurn(boolean adjust) {
        orders.radarIgnoresGun = adjust;
        orders.radarIgnoresBody = radarIgnoresBodyIsSet ? orders.radarIgnoresBody : adjust;
    }

    @Override
    public final void setAdjustRadarForBodyTurn(boolean adjust) {
        orders.radarIgnoresBody = adjust;
        radarIgnoresBodyIsSet = true;
    }

    @Override
    public final double getDistanceRemaining() {
        getCall();
        return orders.distance;
    }

    @Override
    public final double getBodyTurnRemaining() {
        getCall();
        return orders.bodyTurn;
    }

    @Override
    public final double getGunTurnRemaining() {
        getCall();
        return orders.gunTurn;
    }

    @Override
    public final double getRadarTurnRemaining() {
        getCall();
        return orders.radarTurn;
    }

    @Override
    public final boolean isAdjustGunForBodyTurn() {
        getCall();
        return orders.gunIgnoresBody;
    }

    @Override
    public final boolean isAdjustRadarForGunTurn() {
        getCall();
        return orders.radarIgnoresGun;
    }

    @Override
    public final boolean isAdjustRadarForBodyTurn() {
        getCall();
        return orders.radarIgnoresBody;
    }
}
