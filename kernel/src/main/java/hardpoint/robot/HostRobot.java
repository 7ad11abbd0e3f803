package hardpoint.robot;

import hardpoint.api.Angles;
import hardpoint.api.Physics;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import java.awt.Graphics2D;
import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import robocode.AdvancedRobot;
import robocode.BattleEndedEvent;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.Condition;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.Robot;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.robotinterfaces.IAdvancedEvents;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.IPaintEvents;
import robocode.robotinterfaces.IPaintRobot;
import robocode.robotinterfaces.ITeamEvents;
import robocode.robotinterfaces.ITeamRobot;
import robocode.robotinterfaces.peer.IBasicRobotPeer;
import robocode.robotinterfaces.peer.ITeamRobotPeer;

/**
 * The robot of a loadout that hosts another, its guest. The guest runs on the robot's thread, and gets its events straight
 * from the engine. The adapter takes the kernel's turn whenever the guest ends one of its own.
 */
public abstract class HostRobot implements ITeamRobot, IPaintRobot {
    private final Robot guest = guest();
    private final HardpointRobot adapter = adapter();
    private final GuestPeer guestPeer = HardpointRobot.earlierGuestPeer().orElseGet(this::guestPeer);
    private @Nullable ITeamRobotPeer engine;
    /** The engine's queue as it last was. An event stays in it while the guest is busy with a more urgent one. */
    private List<Event> queued = List.of();

    private @Nullable ScannedRobotEvent scan;
    /** Taken before the guest's shot, which shows in the robot's energy and gun heat at once. */
    private @Nullable Observation beforeFiring;

    private double fired;
    /** What the loadout's own fire power wants of the guest's next shot; empty if the guest chooses. */
    private OptionalDouble power = OptionalDouble.empty();

    protected abstract Robot guest();

    protected abstract HardpointRobot adapter();

    protected abstract GuestPeer guestPeer();

    final ITeamRobotPeer engine() {
        return Objects.requireNonNull(engine);
    }

    @Override
    public final void setOut(PrintStream out) {
        adapter.setOut(out);
        guest.setOut(out);
    }

    @Override
    public final void setPeer(IBasicRobotPeer peer) {
        engine = (ITeamRobotPeer) peer;
        adapter.setPeer(peer);
        guestPeer.startRound(this);
        guest.setPeer(guestPeer);
        // The engine tests conditions as each turn begins, before any event reaches the guest.
        engine.addCustomEvent(new Condition() {
            @Override
            public boolean test() {
                beginTurn();
                return false;
            }
        });
    }

    @Override
    public final Runnable getRobotRunnable() {
        return () -> {
            try {
                guest.run();
                while (true) {
                    guestPeer.execute();
                }
            } finally {
                // A robot that has stopped hears of the battle's end only through a listener, and those are the
                // guest's.
                adapter.endRun(engine().getRoundNum() + 1 == engine().getNumRounds());
            }
        };
    }

    private void beginTurn() {
        guestPeer.orders.update(engine());
        List<Event> before = queued;
        queued = engine().getAllEvents();
        scan = null;
        for (Event event : queued) {
            if (!before.contains(event)) {
                tellAdapter(event);
            }
        }
    }

    private void tellAdapter(Event event) {
        if (event instanceof ScannedRobotEvent scanned) {
            scan = scanned;
            adapter.onScannedRobot(scanned);
        } else if (event instanceof BulletHitEvent hit) {
            adapter.onBulletHit(hit);
        } else if (event instanceof HitByBulletEvent hit) {
            adapter.onHitByBullet(hit);
        } else if (event instanceof BulletHitBulletEvent met) {
            adapter.onBulletHitBullet(met);
        } else if (event instanceof HitRobotEvent ram) {
            adapter.onHitRobot(ram);
        } else if (event instanceof HitWallEvent wall) {
            adapter.onHitWall(wall);
        } else if (event instanceof RobotDeathEvent death) {
            adapter.onRobotDeath(death);
        } else if (event instanceof RoundEndedEvent end) {
            adapter.onRoundEnded(end);
        } else if (event instanceof DeathEvent death) {
            adapter.onDeath(death);
        } else if (event instanceof BattleEndedEvent end) {
            adapter.onBattleEnded(end);
        }
    }

    /**
     * The engine aims a plain robot's shot at what it has just scanned, but does that for no advanced robot, as the host
     * is. So the gun must be turned there, by this much.
     */
    final double assistedTurn() {
        if (guest instanceof AdvancedRobot || scan == null || !guestPeer.orders.aims()) {
            return 0;
        }
        boolean assisted = engine().getGunHeat() == 0 && engine().getGunHeading() == engine().getRadarHeading();
        double turn = Angles.relative(engine().getBodyHeading() + scan.getBearingRadians() - engine().getGunHeading());
        return assisted && Math.abs(turn) * scan.getDistance() > Physics.HALF_WIDTH / 2 ? turn : 0;
    }

    final @Nullable Bullet fire(double wanted) {
        if (engine().getGunHeat() > 0 || power.orElse(1) <= 0) {
            return null;
        }
        beforeFiring = beforeFiring == null ? adapter.observe() : beforeFiring;
        Bullet bullet = engine().setFire(power.orElse(wanted));
        fired = bullet == null ? 0 : bullet.getPower();
        return bullet;
    }

    /** The guest keeps the trigger on the turn after it aimed, even if a tactic now takes over. */
    final void playTurn() {
        GuestOrders guests = guestPeer.orders;
        Orders orders = adapter.playTurn(
                beforeFiring == null ? adapter.observe() : beforeFiring,
                guestPeer,
                guests.aims() ? OptionalDouble.of(fired) : OptionalDouble.empty());
        beforeFiring = null;
        fired = 0;
        PartSetPlan parts = adapter.partSet();
        boolean free = orders == null || !orders.byTactic();
        power = orders == null || isGuests(parts.power())
                ? OptionalDouble.empty()
                : OptionalDouble.of(orders.nextPower());
        guests.send(
                engine(),
                free && isGuests(parts.movement()),
                free && !parts.guns().isEmpty() && parts.guns().get(0).isHosted(),
                isGuests(parts.radar()));
    }

    private static boolean isGuests(Optional<PartPlan> part) {
        return part.isPresent() && part.get().isHosted();
    }

    @Override
    public final IBasicEvents getBasicEventListener() {
        return guest;
    }

    @Override
    public final @Nullable IAdvancedEvents getAdvancedEventListener() {
        return guest instanceof IAdvancedEvents listener ? listener : null;
    }

    @Override
    public final @Nullable ITeamEvents getTeamEventListener() {
        return guest instanceof ITeamEvents listener ? listener : null;
    }

    @Override
    public final IPaintEvents getPaintEventListener() {
        return this::paint;
    }

    private void paint(Graphics2D graphics) {
        adapter.onPaint(graphics);
        guest.onPaint(graphics);
    }
}
