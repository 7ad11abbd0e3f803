package hardpoint.kernel.sim;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.kernel.turn.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One round by the engine's rules and in its order: guns fire, bullets move, robots move. */
public final class RoundPhysics {
    private final Arena arena;
    private final List<SimulatedRobot> robots;
    private final boolean practice;
    private final List<SimulatedBullet> bullets = new ArrayList<>();
    private int inactiveTurns;
    private double energyLost;

    public RoundPhysics(Arena arena, List<SimulatedRobot> robots) {
        this(arena, robots, false);
    }

    /** @param practice whether the first robot's bullets, walls and rams do no harm */
    RoundPhysics(Arena arena, List<SimulatedRobot> robots, boolean practice) {
        this.arena = arena;
        this.robots = robots;
        this.practice = practice;
    }

    /** Carries out the robots' orders. The engine draws at random whose bullets, and which robots, move earlier. */
    public void turn(boolean firstBulletsEarlier, boolean firstMovesEarlier) {
        List<SimulatedRobot> living =
                robots.stream().filter(robot -> !robot.dead).toList();
        robots.forEach(this::fire);
        inOrder(firstBulletsEarlier, this::moveBullets);
        bullets.removeIf(bullet -> bullet.spent);
        boolean draining = !practice && inactiveTurns > Physics.INACTIVITY_TURNS;
        inOrder(firstMovesEarlier, robot -> move(robot, draining));
        for (SimulatedRobot robot : robots) {
            robot.collisionCentre = robot.body;
            for (SimulatedRobot other : living) {
                if (!robot.dead && other.dead) {
                    robot.events.add(new Event.Death(other.name));
                }
            }
        }
        inactiveTurns++;
    }

    private void inOrder(boolean forwards, Consumer<SimulatedRobot> step) {
        for (int index = 0; index < robots.size(); index++) {
            step.accept(robots.get(forwards ? index : robots.size() - 1 - index));
        }
    }

    private void fire(SimulatedRobot robot) {
        robot.events.clear();
        if (robot.fire > 0) {
            if (!practice || robot != robots.get(0)) {
                bullets.add(new SimulatedBullet(robot));
            }
            robot.gunHeat += Physics.heat(robot.fire);
            takeEnergy(robot, robot.fire);
            robot.fire = 0;
        }
    }

    private void moveBullets(SimulatedRobot owner) {

        for (SimulatedBullet bullet : bullets) {
            if (bullet.owner != owner || bullet.spent) {
                continue;
            }
            bullet.move(arena);
            for (SimulatedRobot victim : robots) {
                if (victim != owner && bullet.hits(victim)) {
                    bullet.spent = true;
                    takeEnergy(victim, Physics.damage(bullet.power));
                    victim.dead = victim.energy == 0;
                    owner.addEnergy(Physics.refund(bullet.power));
                    owner.events.add(new Event.BulletHit(victim.name, bullet.seenAt(bullet.to)));
                    victim.events.add(new Event.HitByBullet(owner.name, bullet.seenAt(bullet.to)));
                }
            }
            for (SimulatedBullet met : bullets) {
                if (met.owner != owner && bullet.crosses(met)) {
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
        robot.rammed = false;
        for (SimulatedRobot other : robots) {
            if (other != robot && !robot.rammed) {
                ram(robot, other, before);
            }
        }
        if (draining) {
            robot.dead = robot.energy == 0;
            double left = robot.energy - Physics.INACTIVITY_DRAIN;
            robot.energy = left < Physics.INACTIVITY_DRAIN ? 0 : left;
        }
    }

    private void ram(SimulatedRobot robot, SimulatedRobot victim, Body before) {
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
}
