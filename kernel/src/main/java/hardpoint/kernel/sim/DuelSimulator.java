package hardpoint.kernel.sim;

import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.RoundResult;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * One round between a kernel and a scripted enemy, without the engine. The radar sees all that is within its range.
 * It warms a robot up before a battle, and runs the test kit. A round always repeats exactly.
 *
 * <p>{@link #fullRound} plays by all the rules. The constructors start target practice, which goes on for thousands
 * of turns: both robots have 10,000 energy, and only the enemy's bullets do harm.
 */
public final class DuelSimulator {
    private static final String ENEMY_NAME = "simulated.Enemy";
    private static final double PRACTICE_ENERGY = 10_000;

    private final Kernel kernel;
    private final ScriptedRobot script;
    private final int round;
    private final SimulatedRobot robot;
    private final SimulatedRobot enemy;
    private final RoundPhysics physics;
    private final RandomGenerator moveOrder;

    /** Starts target practice with the robot in the middle of the field, and the enemy 250 pixels north of it. */
    public DuelSimulator(Kernel kernel, ScriptedRobot script, int round) {
        this(kernel, script, round, kernel.world().arena().centre(), 250);
    }

    /** Starts target practice with the robot at a given place, and the enemy some way north of it. */
    public DuelSimulator(Kernel kernel, ScriptedRobot script, int round, Position start, double distance) {
        this(
                kernel,
                script,
                round,
                atRest(start, 1),
                atRest(kernel.world().arena().confine(start.project(0, distance)), Math.PI / 2),
                true);
    }

    private DuelSimulator(
            Kernel kernel, ScriptedRobot script, int round, Body start, Body enemyStart, boolean practice) {
        this.kernel = kernel;
        this.script = script;
        this.round = round;
        double energy = practice ? PRACTICE_ENERGY : Physics.STARTING_ENERGY;
        robot = new SimulatedRobot("simulated.Robot", start, energy);
        enemy = new SimulatedRobot(ENEMY_NAME, enemyStart, energy);
        physics = new RoundPhysics(kernel.world().arena(), List.of(robot, enemy), practice);
        moveOrder = new SplittableRandom(round);

        // Until the kernel first turns it, a practice gun points north, at the enemy.
        robot.gunHeading = practice ? 0 : start.heading();
    }

    /** Starts a round from 100 energy, with hits, bullet collisions, rams, wall damage, inactivity and death. */
    public static DuelSimulator fullRound(Kernel kernel, ScriptedRobot script, int round, Body start, Body enemyStart) {
        return new DuelSimulator(kernel, script, round, start, enemyStart, false);
    }

    private static Body atRest(Position place, double heading) {
        return new Body(place.x(), place.y(), heading, 0);
    }

    /** What the robot sees now. */
    public Observation observation() {
        return robot.observe(round, List.of(enemy), List.of());
    }

    /** Plays one turn, and returns the robot's orders. */
    public Orders turn() {
        Orders orders = kernel.turn(observation());
        robot.order(orders.drive(), orders.gunTurn(), orders.fire());
        enemy.follow(script, robot.now);
        physics.turn(moveOrder.nextBoolean(), moveOrder.nextBoolean());
        robot.endTurn();
        enemy.endTurn();
        return orders;
    }

    /** Plays until a robot dies. As in the engine, the kernel sees the deciding turn too. */
    public RoundResult finishRound() {
        while (!robot.dead && !enemy.dead) {
            turn();
        }
        kernel.turn(observation());
        return kernel.world().roundSoFar();
    }
}
