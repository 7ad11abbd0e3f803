package hardpoint.kernel.sim;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.PreciseIntersection;
import hardpoint.api.Snapshot;
import hardpoint.api.Trigger;
import hardpoint.api.Wave;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A duel without the engine, against a scripted partner: real movement, gun and heat rules, a perfect radar, and
 * bullets that take no energy. It warms a robot up before a battle, and is the range of the test kit.
 */
public final class DuelSimulator {
    public static final double PARTNER_POWER = 2;
    private static final String NAME = "sparring.Partner";
    private static final double ENERGY = 10_000;

    private record Incoming(Wave wave, double heading, PreciseIntersection crossing) {}

    private final Kernel kernel;
    private final ScriptedRobot partner;
    private final Arena arena;
    private final int round;
    private final List<Incoming> bullets = new ArrayList<>();
    private Snapshot robot;
    private Snapshot other;
    private double gunHeading;
    private double gunHeat = Physics.STARTING_HEAT;
    private int partnerCoolTime;
    private List<Event> events = new ArrayList<>();

    /** Starts a round, with the robot in the middle of the field and the partner 250 pixels north of it. */
    public DuelSimulator(Kernel kernel, ScriptedRobot partner, int round) {
        this(kernel, partner, round, kernel.world().arena().centre(), 250);
    }

    /** Starts a round with the robot at a given place, and the partner some way north of it. */
    public DuelSimulator(Kernel kernel, ScriptedRobot partner, int round, Position start, double distance) {
        this.kernel = kernel;
        this.partner = partner;
        this.round = round;
        arena = kernel.world().arena();
        Point opposite = arena.confine(start.project(0, distance));
        robot = new Snapshot(0, new Body(start.x(), start.y(), 1, 0), ENERGY, null);
        other = new Snapshot(0, new Body(opposite.x(), opposite.y(), Math.PI / 2, 0), ENERGY, null);
        partnerCoolTime = arena.turnsToCool(Physics.STARTING_HEAT);
    }

    /** What the robot sees now. */
    public Observation observation() {
        List<Event> seen = new ArrayList<>(events);
        seen.add(new Event.Scan(NAME, other.body(), other.energy(), false));
        return new Observation(round, robot.time(), robot.body(), robot.energy(), gunHeading, gunHeat, 0, 1, seen);
    }

    /** Plays one turn, and returns the robot's orders. */
    public Orders turn() {
        Orders orders = kernel.turn(observation());
        events = new ArrayList<>();
        double partnerEnergy = other.energy() - partnerFires();
        double energy = robot.energy() - orders.fire();
        for (Iterator<Incoming> flying = bullets.iterator(); flying.hasNext(); ) {
            Incoming bullet = flying.next();
            boolean hit = hits(bullet);
            if (hit) {
                Point end = bullet.wave.origin().project(bullet.heading, bullet.wave.radius(robot.time() + 1));
                events.add(
                        new Event.HitByBullet(NAME, new Event.Bullet(end.x(), end.y(), bullet.heading, PARTNER_POWER)));
                energy -= Physics.damage(PARTNER_POWER);
                partnerEnergy += Physics.refund(PARTNER_POWER);
            }
            if (hit || bullet.wave.hasPassed(robot, robot.time())) {
                flying.remove();
            }
        }
        Body moved = robot.body().next(orders.drive(), arena);
        double carried = Angles.relative(moved.heading() - robot.heading());
        gunHeading += carried + Physics.clamp(orders.gunTurn() - carried, -Physics.GUN_TURN, Physics.GUN_TURN);
        gunHeat = Math.max(0, gunHeat + (orders.fire() > 0 ? Physics.heat(orders.fire()) : 0) - arena.coolingRate());
        other = new Snapshot(
                other.time() + 1, other.body().next(partner.drive(other, robot), arena), partnerEnergy, other);
        robot = new Snapshot(other.time(), moved, energy, robot);
        return orders;
    }

    private double partnerFires() {
        double heading = other.time() < partnerCoolTime ? Double.NaN : partner.fire(other, robot.ago(1));
        if (Double.isNaN(heading)) {
            return 0;
        }
        Wave wave = new Wave(arena, other, other.time(), PARTNER_POWER, other, robot, new Trigger(0, 0, 0));
        bullets.add(new Incoming(wave, heading, new PreciseIntersection(wave)));
        partnerCoolTime = other.time() + arena.turnsToCool(Physics.heat(PARTNER_POWER));
        return PARTNER_POWER;
    }

    private boolean hits(Incoming bullet) {
        bullet.crossing.add(robot.x(), robot.y(), robot.time());
        return bullet.crossing.touched()
                && bullet.crossing.covered().contains(bullet.wave.guessFactorOf(bullet.heading));
    }
}
