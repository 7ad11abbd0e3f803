package hardpoint.benchmarks;

import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.turn.Observation;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.Mover;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The kernel's own work in a turn: a duel with shots both ways, and four guns and a movement that do next to nothing. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class KernelBenchmark {
    private static final int ROUNDS = 10;
    private static final int TURNS = 1000;

    private final List<Observation> duel = playDuel();

    @Benchmark
    @OperationsPerInvocation(ROUNDS * TURNS)
    public void turn(Blackhole sink) {
        Kernel kernel = kernel();
        for (Observation observation : duel) {
            sink.consume(kernel.turn(observation));
        }
    }

    private static List<Observation> playDuel() {
        Kernel kernel = kernel();
        ScriptedRobot mover = Mover.random(1);
        ScriptedRobot enemy = new ScriptedRobot() {
            @Override
            public Drive drive(Snapshot self, Snapshot robot) {
                return mover.drive(self, robot);
            }

            @Override
            public double fire(Snapshot self, Snapshot robot) {
                return Gunner.LINEAR.fire(self, robot);
            }
        };
        List<Observation> seen = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            DuelSimulator simulator = new DuelSimulator(kernel, enemy, round);
            for (int turn = 0; turn < TURNS; turn++) {
                seen.add(simulator.observation());
                simulator.turn();
            }
        }
        return seen;
    }

    private static Kernel kernel() {
        List<PartPlan> guns = Stream.of("a", "b", "c", "d")
                .map(name -> new PartPlan(name, "gun", false, List.of()))
                .toList();
        Optional<PartPlan> movement = Optional.of(new PartPlan("circle", "movement", false, List.of()));
        Gun gun = Wave::bearing;
        Drive drive = new Drive(1, 100);
        Movement circle = world -> drive;
        Plan plan = Plan.of(
                new PartSetPlan(guns, movement, Optional.empty(), Optional.empty(), Optional.empty(), List.of(), 2));
        return new Kernel(
                plan,
                (id, constructorArguments) -> id.equals("gun") ? gun : circle,
                Arena.STANDARD,
                1,
                VirtualBulletListener.NONE);
    }
}
