package hardpoint.kernel.sim;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.kernel.turn.Event;
import java.util.ArrayList;
import java.util.List;

/** One round of a duel by the engine's rules and in its order: guns fire, bullets move, robots move. */
public final class DuelPhysics {
    private final Arena arena;
    private final SimulatedRobot first;
    private final SimulatedRobot second;
    private final boolean practice;
    private final List<SimulatedBullet> bullets = new ArrayList<>();
    private int inactiveTurns;
    private double energyLost;

    public DuelPhysics(Arena arena, SimulatedRobot first, SimulatedRobot second) {
        this(arena, first, second, false);
    }

    /** @param practice whether the second robot's bullets are all that does harm */
    DuelPhysics(Arena arena, SimulatedRobot first, SimulatedRobot second, boolean practice) {
        this.arena = arena;
        this.first = first;
        this.second = second;
        this.practice = practice;
    }

    public boolean isOver() {
        return first.dead || second.dead;
    }

    /** Carries out both robots' orders. The engine draws at random whose bullets, and which robot, move earlier. */
    public void turn(boolean firstBulletsEarlier, boolean firstMovesEarlier) {
        fire(first);
        fire(second);
        moveBullets(firstBulletsEarlier ? first : second);
        moveBullets(firstBulletsEarlier ? second : first);
        bullets.removeIf(bullet -> bullet.spent);
        boolean draining = !practice && inactiveTurns > Physics.INACTIVITY_TURNS;
        move(firstMovesEarlier ? first : second, draining);
        move(firstMovesEarlier ? second : first, draining);
        for (SimulatedRobot robot : List.of(first, second)) {
            robot.collisionCentre = robot.body;
            if (!robot.dead && other(robot).dead) {
                robot.events.add(new Event.Death(other(robot).name));
            }
        }
        inactiveTurns++;
    }

    private void fire(SimulatedRobot robot) {
        robot.events.clear();
        if (robot.fire > 0) {
            if (!practice || robot == second) {
                bullets.add(new SimulatedBullet(robot));
            }
            robot.gunHeat += Physics.heat(robot.fire);
            takeEnergy(robot, robot.fire);
            robot.fire = 0;
        }
    }

    private void moveBullets(SimulatedRobot owner) {
        SimulatedRobot victim = other(owner);
        for (SimulatedBullet bullet : bullets) {
            if (bullet.owner != owner || bullet.spent) {
                continue;
            }
            bullet.move(arena);
            if (bullet.hits(victim)) {
                bullet.spent = true;
                takeEnergy(victim, Physics.damage(bullet.power));
                victim.dead = victim.energy == 0;
                owner.addEnergy(Physics.refund(bullet.power));
                owner.events.add(new Event.BulletHit(victim.name, bullet.seenAt(bullet.to)));
                victim.events.add(new Event.HitByBullet(owner.name, bullet.seenAt(bullet.to)));
            }
            for (SimulatedBullet met : bullets) {
                if (met.owner == victim && bullet.crosses(met)) {
                    shootDown(bullet, met);
                    shootDown(met, bullet);
                }
            }
        }
    }

    private static void shootDown(SimulatedBullet bullet, SimulatedBullet by) {
        bullet.spent = true;
        bullet.owner.events.add(
                new Event.BulletHitBullet(bullet.seenAt(bullet.from), by.owner.name, by.seenAt(by.from)));
    }

    private void move(SimulatedRobot robot, boolean draining) {
        if (robot.dead) {
            return;
        }
        Body before = robot.body;
        double impact = robot.move(arena);
        if (practice) {
            return;
        }
        if (impact != 0) {
            robot.addEnergy(-Physics.wallDamage(impact));
            robot.events.add(new Event.WallHit());
        }
        ram(robot, before);
        if (draining) {
            robot.dead = robot.energy == 0;
            double left = robot.energy - Physics.INACTIVITY_DRAIN;
            robot.energy = left < Physics.INACTIVITY_DRAIN ? 0 : left;
        }
    }

    private void ram(SimulatedRobot robot, Body before) {
        SimulatedRobot victim = other(robot);
        Body moved = robot.body;
        robot.rammed = !victim.dead
                && robot.square().intersects(victim.square())
                && moved.velocity() * Math.cos(moved.bearingTo(victim.body) - moved.heading()) > 0;
        if (robot.rammed) {
            robot.body = new Body(before.x(), before.y(), moved.heading(), 0);
            takeEnergy(robot, Physics.RAM_DAMAGE);
            takeEnergy(victim, Physics.RAM_DAMAGE);
            victim.dead = victim.energy == 0;
            robot.events.add(new Event.HitRobot(victim.name, true));
            victim.events.add(new Event.HitRobot(robot.name, false));
        }
    }

    /** A loss that counts as activity, as a wall's and the drain's do not. */
    private void takeEnergy(SimulatedRobot robot, double loss) {
        // The engine counts the loss as a difference, and its rounding can decide when the drain starts.
        energyLost += robot.energy - (robot.energy - loss);
        robot.addEnergy(-loss);
        while (energyLost >= Physics.ACTIVITY_ENERGY) {
            energyLost -= Physics.ACTIVITY_ENERGY;
            inactiveTurns = 0;
        }
    }

    private SimulatedRobot other(SimulatedRobot robot) {
        return robot == first ? second : first;
    }
}
