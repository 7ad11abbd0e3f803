package hardpoint.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.FirePower;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Part;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class KernelTest {
    private static final ScriptedRobot CIRCLING =
            (self, robot) -> Drive.along(self.body(), robot.bearingTo(self) + Math.PI / 2 + 0.02, 1000);
    private static final Gun HEAD_ON = Wave::bearing;

    private static PartPlan part(String name) {
        return new PartPlan(name, name, false, List.of());
    }

    private static Kernel kernel(
            PartSetPlan partSet, Map<String, Supplier<Part>> parts, VirtualBulletListener listener) {
        return new Kernel(
                Plan.of(partSet), (id, constructorArguments) -> parts.get(id).get(), Arena.STANDARD, 0, listener);
    }

    private static List<Orders> simulate(Kernel kernel, int turns) {
        DuelSimulator simulator = new DuelSimulator(kernel, CIRCLING, 0);
        return Stream.generate(simulator::turn).limit(turns).toList();
    }

    @Test
    void faultyPartsAreLoggedOnceAndLeftOutAndTheRobotFightsOn() {
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        var logger = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("hardpoint");
        logger.addAppender(log);
        logger.setAdditive(false);
        Map<String, Supplier<Part>> parts = Map.of(
                "nan", () -> (Gun) wave -> Double.NaN,
                "infinite", () -> (Gun) wave -> Double.POSITIVE_INFINITY,
                "throws", () -> (Gun) wave -> wave.bearingAt(List.<Double>of().get(0)),
                "unmade",
                        () -> {
                            throw new StackOverflowError();
                        },
                "null", () -> (Movement) world -> null,
                "power", () -> (FirePower) (world, target) -> Double.NaN);
        List<PartPlan> guns = Stream.of("nan", "infinite", "throws", "unmade")
                .map(KernelTest::part)
                .toList();
        PartSetPlan partSet = new PartSetPlan(
                guns,
                Optional.of(part("null")),
                Optional.of(part("power")),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                1);

        List<Orders> orders = simulate(kernel(partSet, parts, VirtualBulletListener.NONE), 300);

        assertThat(log.list)
                .map(event -> event.getArgumentArray()[0])
                .containsExactlyInAnyOrderElementsOf(parts.keySet());
        assertThat(orders).allMatch(order -> order.drive().equals(Drive.STILL) && Double.isFinite(order.gunTurn()));
        assertThat(orders).filteredOn(order -> order.fire() == 1).hasSizeGreaterThan(15);
    }

    @Test
    void aShotIsScoredBeforeAnyGunLearnsFromItAndEveryTurnHasAWave() {
        List<Visit> learned = new ArrayList<>();
        List<Visit> scored = new ArrayList<>();
        Gun learner = new Gun() {
            @Override
            public double aim(Wave wave) {
                return wave.bearing();
            }

            @Override
            public void learn(Visit visit) {
                learned.add(visit);
            }
        };
        VirtualBulletListener listener = (visit, guns, aims) -> {
            assertThat(learned).doesNotContain(visit);
            assertThat(aims).hasSize(2).doesNotContain(Double.NaN);
            scored.add(visit);
        };

        simulate(
                kernel(
                        PartSetPlan.ofGuns(List.of(part("first"), part("learner")), 2),
                        Map.of("first", () -> HEAD_ON, "learner", () -> learner),
                        listener),
                300);

        assertThat(scored)
                .hasSizeGreaterThan(15)
                .isEqualTo(learned.stream().filter(Visit::real).toList());
        assertThat(learned.stream()
                        .map(visit -> visit.wave().fireTime())
                        .sorted()
                        .limit(250))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 250).boxed().toList());
    }

    @Test
    void itHoldsFireUntilTheGunIsOnTheAim() {
        Gun backwards = wave -> wave.bearing() + Math.PI;
        Kernel kernel = kernel(
                PartSetPlan.ofGuns(List.of(part("gun")), 2),
                Map.of("gun", () -> backwards),
                VirtualBulletListener.NONE);

        List<Orders> orders = simulate(kernel, 40);

        // The gun is cool at 30, but is asked only from 27, and half a turn takes it eight turns or so.
        int first = IntStream.range(0, 40)
                .filter(time -> orders.get(time).fire() > 0)
                .findFirst()
                .orElseThrow();
        assertThat(first).isBetween(35, 38);
    }

    @Property(seed = "7", tries = 60)
    void skippedTurnsLostScansAndDeathsAmongSeveralEnemiesBreakNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Kernel kernel = kernel(
                PartSetPlan.ofGuns(List.of(part("gun")), 2), Map.of("gun", () -> HEAD_ON), VirtualBulletListener.NONE);
        double gunHeading = 0;
        for (int round = 0; round < 3; round++) {
            int others = 3;
            for (int time = 0; time < 400; time += random.nextInt(20) == 0 ? 1 + random.nextInt(25) : 1) {
                List<Event> events = new ArrayList<>();
                if (others > 1 && random.nextInt(100) == 0) {
                    events.add(new Event.Death("#" + others--));
                }
                for (int enemy = 1; enemy <= others; enemy++) {
                    if (random.nextInt(3) == 0) {
                        Body body =
                                new Body(200 * enemy, 450 + 60 * Math.sin(time / 10.0), 0, 6 * Math.cos(time / 10.0));
                        events.add(new Event.Scan("#" + enemy, body, 100 - time / 20, false));
                    }
                }
                double heat = (15 - time % 16) / 10.0;
                gunHeading += kernel.turn(new Observation(
                                round, time, new Body(400, 100, 0, 0), 100, gunHeading, heat, 0, others, events))
                        .gunTurn();
                assertThat(gunHeading).isFinite();
                assertThat(kernel.world().enemies()).hasSizeLessThanOrEqualTo(others);
            }
        }
        assertThat(kernel.telemetry().parts()).noneMatch(Telemetry.PartTime::benched);
        assertThat(kernel.telemetry().guns())
                .map(Telemetry.GunRow::enemy)
                .doesNotHaveDuplicates()
                .isSubsetOf("#1", "#2", "#3");
        assertThat(kernel.telemetry().guns()).anyMatch(row -> row.shots() > 0);
    }

    @Test
    void paintShowsWavesVirtualBulletsTheScoreboardAndWhatPartsDraw() {
        List<String> drawn = new ArrayList<>();
        Gun painter = new Gun() {
            @Override
            public double aim(Wave wave) {
                return wave.bearing();
            }

            @Override
            public void paint(Canvas canvas) {
                canvas.line(new Point(0, 0), new Point(1, 1), 0);
            }
        };
        Kernel kernel = kernel(
                PartSetPlan.ofGuns(List.of(part("painter")), 2),
                Map.of("painter", () -> painter),
                VirtualBulletListener.NONE);
        simulate(kernel, 40);

        kernel.paint(new Canvas() {
            @Override
            public void line(Position from, Position to, int colour) {
                drawn.add("line");
            }

            @Override
            public void circle(Position centre, double radius, int colour) {
                drawn.add(radius > 3 ? "wave" : "bullet");
            }

            @Override
            public void text(Position at, String text, int colour) {
                drawn.add(text);
            }
        });

        assertThat(drawn).containsExactly("wave", "bullet", "> painter 0.0%", "line");
    }
}
