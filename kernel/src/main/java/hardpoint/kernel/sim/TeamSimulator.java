package hardpoint.kernel.sim;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Orders;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** One round between a team of kernels and scripted enemies, each of which goes for the nearest member. It repeats exactly. */
public final class TeamSimulator {
    private final Map<SimulatedRobot, Kernel> members = new LinkedHashMap<>();
    private final Map<SimulatedRobot, ScriptedRobot> enemies = new LinkedHashMap<>();
    private final List<SimulatedRobot> robots = new ArrayList<>();
    private final RoundPhysics physics;
    private final RandomGenerator random;
    private final int round;
    private List<Event.Report> reports = List.of();
    private double damageDealt;
    private double damageTaken;

    public TeamSimulator(List<Kernel> team, List<? extends ScriptedRobot> scripts, int round) {
        this.round = round;
        random = new SplittableRandom(round);
        Arena arena = team.get(0).world().arena();
        team.forEach(kernel -> members.put(add("simulated.Member", arena), kernel));
        scripts.forEach(script -> enemies.put(add("simulated.Enemy", arena), script));
        physics = new RoundPhysics(arena, robots);
    }

    private SimulatedRobot add(String name, Arena arena) {
        Body start = SimulatedRobot.start(
                arena, random, robots.stream().map(SimulatedRobot::body).toList());
        SimulatedRobot robot =
                new SimulatedRobot(name + " (" + (robots.size() + 1) + ")", start, Physics.STARTING_ENERGY);
        robots.add(robot);
        return robot;
    }

    /** Does nothing once the round is decided. */
    public void turn() {
        if (isOver()) {
            return;
        }
        List<Event.Report> sent = new ArrayList<>();
        for (SimulatedRobot member : living(members)) {
            Kernel kernel = Objects.requireNonNull(members.get(member));
            Orders orders = kernel.turn(member.observe(round, robots, newsFor(member)));
            member.order(orders.drive(), orders.gunTurn(), orders.fire());
            Optional.ofNullable(kernel.report(orders)).ifPresent(sent::add);
        }
        reports = sent;
        for (SimulatedRobot enemy : living(enemies)) {
            SimulatedRobot nearest = Collections.min(
                    living(members), Comparator.comparingDouble(each -> each.body.distanceTo(enemy.body)));
            enemy.follow(Objects.requireNonNull(enemies.get(enemy)), nearest.now);
        }
        physics.turn(random.nextBoolean(), random.nextBoolean());
        robots.forEach(SimulatedRobot::endTurn);
        robots.forEach(this::countDamage);
    }

    private List<Event> newsFor(SimulatedRobot member) {
        List<Event> news = new ArrayList<>(reports);
        if (member.now.time() == 0) {
            news.add(new Event.Teammates(
                    member.name,
                    members.keySet().stream()
                            .filter(other -> other != member)
                            .map(other -> other.name)
                            .toList()));
        }
        return news;
    }

    private void countDamage(SimulatedRobot robot) {
        for (Event event : robot.events) {
            if (event instanceof Event.HitByBullet hit && members.containsKey(robot)) {
                damageTaken += Physics.damage(hit.bullet().power());
            } else if (event instanceof Event.HitByBullet hit && hit.shooter().startsWith("simulated.Member")) {
                damageDealt += Physics.damage(hit.bullet().power());
            }
        }
    }

    private static List<SimulatedRobot> living(Map<SimulatedRobot, ?> side) {
        return side.keySet().stream().filter(robot -> !robot.dead).toList();
    }

    private boolean isOver() {
        return living(members).isEmpty() || living(enemies).isEmpty();
    }

    /** Plays until one side is dead, and returns the whole team's result. What it took includes its own bullets. */
    public RoundResult finishRound() {
        while (!isOver()) {
            turn();
        }
        return new RoundResult(round, living(enemies).isEmpty(), damageDealt, damageTaken);
    }
}
