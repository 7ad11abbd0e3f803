package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.kernel.sim.RoundPhysics;
import hardpoint.kernel.sim.SimulatedRobot;
import hardpoint.kernel.turn.Event;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives the simulator the orders that two scripted robots gave the engine, and compares every turn. The simulator is
 * never corrected on the way. Only the engine's random order within a turn is found by trying each.
 */
class SimulatorTruthIT {
    private static final int ROUNDS = Integer.getInteger("truth.rounds", 8);

    /** Logs a line a turn: its state, its orders and its events. */
    private static final String SCRIPT = """
            java.util.List<String> seen = new java.util.ArrayList<>();
            double bearing;
            public void run() {
                java.util.Random random = new java.util.Random((long) (getX() * 1000));
                setAdjustGunForRobotTurn(true);
                int style = STYLES[(int) getBattleFieldWidth() % 4];
                double turn = 0, distance = 0, speed = 8;
                while (true) {
                    if (random.nextInt(25) == 0) {
                        turn = random.nextGaussian() * 0.1;
                        distance = random.nextBoolean() ? 1000 * random.nextGaussian() : 10 * random.nextGaussian();
                        speed = random.nextBoolean() ? 8 : 8 * random.nextDouble();
                    }
                    if (style == 1) {
                        turn = robocode.util.Utils.normalRelativeAngle(bearing - getHeadingRadians());
                        distance = 100;
                    }
                    double drive = style == 2 ? 0 : distance;
                    double gun = robocode.util.Utils.normalRelativeAngle(
                            bearing + random.nextGaussian() * 0.03 - getGunHeadingRadians());
                    double power = style == 3 || (style == 1 && getTime() < 250) ? 0 : 3.3 * random.nextDouble();
                    java.util.Collections.sort(seen);
                    setDebugProperty("hardpoint.script", getTime() + " " + getX() + " " + getY() + " "
                            + getHeadingRadians() + " " + turn + " " + drive + " " + speed + " " + gun + " " + power
                            + " " + String.join(",", seen));
                    seen.clear();
                    if (power > 0) setFire(power);
                    setTurnRightRadians(turn);
                    setMaxVelocity(speed);
                    setAhead(drive);
                    setTurnGunRightRadians(gun);
                    setTurnRadarRightRadians(1);
                    execute();
                }
            }
            String at(robocode.Bullet bullet) { return Math.round(bullet.getX()) + "/" + Math.round(bullet.getY()); }
            public void onScannedRobot(robocode.ScannedRobotEvent e) {
                bearing = getHeadingRadians() + e.getBearingRadians();
            }
            public void onBulletHit(robocode.BulletHitEvent e) { seen.add("hit:" + at(e.getBullet())); }
            public void onHitByBullet(robocode.HitByBulletEvent e) { seen.add("hit-by:" + at(e.getBullet())); }
            public void onBulletHitBullet(robocode.BulletHitBulletEvent e) { seen.add("collision:" + at(e.getBullet())); }
            public void onHitRobot(robocode.HitRobotEvent e) { seen.add(e.isMyFault() ? "ram" : "rammed"); }
            public void onHitWall(robocode.HitWallEvent e) { seen.add("wall"); }
            public void onRobotDeath(robocode.RobotDeathEvent e) { seen.add("kill"); }
            """;

    private record Line(Body body, Drive drive, double gunTurn, double power, String events) {
        static Line parse(String[] fields) {
            double[] numbers =
                    Arrays.stream(fields, 1, 9).mapToDouble(Double::parseDouble).toArray();
            return new Line(
                    new Body(numbers[0], numbers[1], numbers[2], 0),
                    new Drive(numbers[3], numbers[4], numbers[5]),
                    numbers[6],
                    numbers[7],
                    fields[9]);
        }
    }

    /** What the engine did with one robot, by time. A dead robot has no state. */
    private record Truth(Map<Integer, Line> lines, Map<Integer, BattleOutcome.State> states) {
        static Truth of(BattleOutcome outcome, int robot) {
            Map<Integer, Line> lines = new HashMap<>();
            for (String text : outcome.robots().get(robot).properties().get("hardpoint.script")) {
                String[] fields = text.split(" ", -1);
                lines.put(Integer.parseInt(fields[0]), Line.parse(fields));
            }
            return new Truth(
                    lines,
                    outcome.states().stream()
                            .filter(state -> state.robot() == robot)
                            .collect(Collectors.toMap(BattleOutcome.State::time, state -> state)));
        }

        boolean matches(SimulatedRobot robot, int time) {
            BattleOutcome.State state = states.get(time);
            if (state == null || robot.isDead()) {
                return state == null && robot.isDead();
            }
            double error = robot.body().distanceTo(new Point(state.x(), state.y()))
                    + Math.abs(Angles.relative(robot.body().heading() - state.heading()))
                    + Math.abs(robot.body().velocity() - state.velocity())
                    + Math.abs(robot.energy() - state.energy());
            return error < 1e-6
                    && String.join(",", describe(robot)).equals(lines.get(time).events());
        }
    }

    private final Map<String, Integer> counts = new TreeMap<>();

    @Test
    void theSimulatorFollowsTheEngineTurnForTurn(@TempDir Path folder) throws IOException {
        // The styles are wander, ram, stand and hold fire; the field's width picks a pair of them.
        List<BattleRequest.RobotJar> robots =
                List.of(robot(folder, "First", "0, 1, 2, 3"), robot(folder, "Second", "1, 1, 2, 3"));
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB)) {
            for (int seed = 0; seed < ROUNDS; seed++) {
                int width = 800 + seed % 4;
                BattleOutcome outcome = pool.run(new BattleRequest(
                        robots,
                        new BattleRequest.Rules(1, width, 600, false),
                        (long) seed,
                        false,
                        BattleRequest.Detail.LOG));
                follow(new Arena(width, 600, 0.1, 1), List.of(Truth.of(outcome, 0), Truth.of(outcome, 1)), seed);
            }
        }
        System.out.println("the simulator matched " + counts);
        assertThat(counts).containsKeys("hit", "hit-by", "collision", "ram", "rammed", "wall", "kill", "drain");
    }

    private static BattleRequest.RobotJar robot(Path folder, String name, String styles) throws IOException {
        Path jar = Fixtures.robot(folder, name, "1", "static final int[] STYLES = {" + styles + "};" + SCRIPT);
        return new BattleRequest.RobotJar("fixture." + name, jar.toString(), name);
    }

    private void follow(Arena arena, List<Truth> truths, int seed) {
        int turns =
                Math.max(truths.get(0).states().size(), truths.get(1).states().size());
        int[] orders = new int[turns + 1];
        Map<String, Integer> tally = new HashMap<>();
        int wrong;
        while ((wrong = firstWrongTurn(arena, truths, orders, tally)) > 0) {
            orders[wrong]++;
            assertThat(orders[wrong])
                    .as("orders tried with seed %d on turn %d", seed, wrong)
                    .isLessThan(4);
        }
        tally.forEach((kind, count) -> counts.merge(kind, count, Integer::sum));
    }

    /** Plays from the start with the given order for each turn; 0 if every turn matches. */
    private static int firstWrongTurn(Arena arena, List<Truth> truths, int[] orders, Map<String, Integer> tally) {
        tally.clear();
        List<SimulatedRobot> robots = truths.stream()
                .map(truth -> new SimulatedRobot("", truth.lines().get(0).body(), Physics.STARTING_ENERGY))
                .toList();
        RoundPhysics physics = new RoundPhysics(arena, robots);
        for (int time = 1; time < orders.length; time++) {
            for (int index = 0; index < 2; index++) {
                Line line = truths.get(index).lines().get(time - 1);
                robots.get(index).order(line.drive(), line.gunTurn(), line.power());
            }
            double energy = robots.get(0).energy();
            physics.turn(orders[time] / 2 == 0, orders[time] % 2 == 0);
            for (int index = 0; index < 2; index++) {
                if (!truths.get(index).matches(robots.get(index), time)) {
                    return time;
                }
                if (!robots.get(index).isDead()) {
                    describe(robots.get(index)).forEach(event -> tally.merge(event.split(":", -1)[0], 1, Integer::sum));
                }
            }
            boolean drained = Math.abs(energy - robots.get(0).energy() - Physics.INACTIVITY_DRAIN) < 1e-9;
            tally.merge(
                    drained && truths.get(0).lines().get(time - 1).power() == 0 ? "drain" : "other turn",
                    1,
                    Integer::sum);
            tally.merge("turn with another order", Math.min(1, orders[time]), Integer::sum);
        }
        return 0;
    }

    private static List<String> describe(SimulatedRobot robot) {
        return robot.events().stream().map(SimulatorTruthIT::describe).sorted().toList();
    }

    private static String describe(Event event) {
        if (event instanceof Event.BulletHit hit) {
            return "hit:" + at(hit.bullet());
        } else if (event instanceof Event.HitByBullet hit) {
            return "hit-by:" + at(hit.bullet());
        } else if (event instanceof Event.BulletHitBullet collision) {
            return "collision:" + at(collision.ours());
        } else if (event instanceof Event.HitRobot ram) {
            return ram.ourFault() ? "ram" : "rammed";
        }
        return event instanceof Event.WallHit ? "wall" : "kill";
    }

    private static String at(Position place) {
        return Math.round(place.x()) + "/" + Math.round(place.y());
    }
}
