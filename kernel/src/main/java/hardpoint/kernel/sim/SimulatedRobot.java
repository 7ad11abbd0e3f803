package hardpoint.kernel.sim;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** One robot's true state in {@link RoundPhysics}. */
public final class SimulatedRobot {
    /** The engine rounds less energy than this to 0. */
    private static final double LEAST_ENERGY = 0.01;

    final String name;
    final List<Event> events = new ArrayList<>();
    Body body;
    double energy;
    double gunHeading;
    double gunHeat = Physics.STARTING_HEAT;
    Drive drive = Drive.STILL;
    double gunTurn;
    double fire;
    boolean rammed;
    boolean dead;
    /** Where the other robot collides with it. The engine moves this back from a ram only once both have moved. */
    Position collisionCentre;

    /** Its state on every turn so far. */
    Snapshot now;

    public SimulatedRobot(String name, Body start, double energy) {
        this.name = name;
        this.energy = energy;
        body = start;
        collisionCentre = start;
        gunHeading = start.heading();
        now = new Snapshot(0, start, energy, null);
    }

    /** A start anywhere on the field that is clear of these others. */
    public static Body start(Arena arena, RandomGenerator random, List<Body> taken) {
        double margin = 2 * Physics.HALF_WIDTH;
        Body start = new Body(
                random.nextDouble(margin, arena.width() - margin),
                random.nextDouble(margin, arena.height() - margin),
                random.nextDouble(2 * Math.PI),
                0);
        return taken.stream().anyMatch(other -> other.distanceTo(start) < 2 * Physics.HALF_DIAGONAL)
                ? start(arena, random, taken)
                : start;
    }

    /** Its radar sees all of these robots that are within its range. */
    Observation observe(int round, List<SimulatedRobot> robots, List<Event> more) {
        List<Event> seen = new ArrayList<>(more);
        seen.addAll(events);
        int others = 0;
        for (SimulatedRobot other : robots) {
            if (other != this && !other.dead) {
                others++;
                if (!dead && body.distanceTo(other.body) <= Physics.RADAR_RANGE + Physics.HALF_WIDTH) {
                    seen.add(new Event.Scan(other.name, other.body, other.energy, false));
                }
            }
        }
        return new Observation(round, now.time(), body, energy, gunHeading, gunHeat, 0, others, seen);
    }

    void follow(ScriptedRobot script, Snapshot target) {
        double aim = gunHeat > 0 || energy == 0 ? Double.NaN : script.fire(now, target.ago(1));
        double power = 0;
        if (!Double.isNaN(aim)) {
            gunHeading = aim;
            power = script.power(now, target.ago(1));
        }
        order(script.drive(now, target), 0, power);
    }

    void endTurn() {
        now = new Snapshot(now.time() + 1, body, energy, now);
    }

    /** Sets what it does in the next turn. The gun's turn is relative to the field. */
    public void order(Drive newDrive, double newGunTurn, double power) {
        drive = energy == 0 ? Drive.STILL : newDrive;
        gunTurn = newGunTurn;
        fire = gunHeat > 0 ? 0 : Physics.firedPower(power, energy);
    }

    public Body body() {
        return body;
    }

    public double energy() {
        return energy;
    }

    public boolean isDead() {
        return dead;
    }

    /** What happened to it in the last turn, scans aside. */
    public List<Event> events() {
        return List.copyOf(events);
    }

    void addEnergy(double change) {
        energy += change;
        if (energy < LEAST_ENERGY) {
            energy = 0;
            drive = Drive.STILL;
        }
    }

    /** Turns and drives for one turn, and returns the velocity at which it hit a wall, or 0. */
    double move(Arena arena) {
        // A robot that has just rammed cannot turn.
        Body moved = body.next(rammed ? drive.withoutTurn() : drive, arena);
        double unhindered = Physics.nextVelocity(body.velocity(), drive.distance(), drive.maxSpeed());
        double carried = Angles.relative(moved.heading() - body.heading());
        gunHeading = Angles.absolute(
                gunHeading + carried + Physics.clamp(gunTurn - carried, -Physics.GUN_TURN, Physics.GUN_TURN));
        gunHeat = Math.max(0, gunHeat - arena.coolingRate());
        body = moved;
        collisionCentre = moved;
        return unhindered - moved.velocity();
    }

    /** In single precision, as the engine keeps it. */
    Rectangle2D square() {
        float side = (float) (2 * Physics.HALF_WIDTH);
        return new Rectangle2D.Float(
                (float) (collisionCentre.x() - Physics.HALF_WIDTH),
                (float) (collisionCentre.y() - Physics.HALF_WIDTH),
                side,
                side);
    }
}
