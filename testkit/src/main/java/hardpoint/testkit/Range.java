package hardpoint.testkit;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.Point;
import hardpoint.api.Remembering;
import hardpoint.api.RoundResult;
import hardpoint.api.Wave;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.sim.SimulatedRobot;
import hardpoint.kernel.sim.TeamSimulator;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.memory.PartMemory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Runs parts in a test: on the real kernel, against a scripted enemy, with no engine. A run always repeats exactly. A
 * part that throws, or answers null or NaN, fails the test with its stack trace.
 */
public final class Range {
    static final double DISTANCE = 250;
    private static final int TURNS = 6000;
    private static final int ROUNDS = 10;
    private static final PartPlan PART = new PartPlan("under-test", "under-test", false, List.of());

    private Range() {}

    /** The share of some 400 shots of power 2 with which a gun hits a mover, from the middle of the field. */
    public static double hitRate(Gun gun, ScriptedRobot mover) {
        Kernel kernel = kernel(PartSetPlan.ofGuns(List.of(PART), 2), gun);
        play(new DuelSimulator(kernel, mover, 0), TURNS);
        Telemetry.GunRow row = kernel.telemetry().guns().get(0);
        end(kernel);
        return row.hits() / (double) row.shots();
    }

    /** The share of some 400 shots with which a gunner hits a movement that starts 450 pixels away. */
    public static double hitRateAgainst(Movement movement, ScriptedRobot gunner) {
        Kernel kernel = kernel(PartSetPlan.ofMovement(PART), movement);
        for (int round = 0; round < ROUNDS; round++) {
            play(new DuelSimulator(kernel, gunner, round, new Point(130 + 60 * round, 70), 450), TURNS / ROUNDS);
        }
        end(kernel);
        return kernel.world().enemies().get(0).theirShots().hitRate(0, 0);
    }

    /** Saves one part's memory and restores it into another. Returns its size in bytes, as it would be stored. */
    public static int carryMemory(Remembering from, Remembering to) throws IOException {
        Kernel kernel = kernel(PartSetPlan.ofGuns(List.of(PART), 0), (Gun) Wave::bearing);
        new DuelSimulator(kernel, Mover.still(), 0).turn();
        Enemy enemy = kernel.world().enemies().get(0);
        PartMemory partMemory = PartMemory.of(PART.name(), PART.id(), from, enemy);
        partMemory.restoreInto(to, enemy);
        return partMemory.packed().length;
    }

    /** The hit rate of a gun that learns nothing on the way, and so shows what it knew already. */
    public static double hitRateFromMemory(Gun gun, ScriptedRobot mover) {
        return hitRate(new NonLearningGun(gun), mover);
    }

    /**
     * Plays whole rounds on the standard field by all the rules, from 100 energy and scattered starts. Each part does
     * the jobs of the interfaces that it implements, and a plain {@link Observer} only watches. Without a fire power
     * part, guns fire power 2.
     */
    public static List<RoundResult> duel(List<? extends Part> parts, ScriptedRobot enemy, int rounds) {
        return duel(parts, enemy, rounds, Arena.STANDARD);
    }

    /** The same on another field. */
    public static List<RoundResult> duel(List<? extends Part> parts, ScriptedRobot enemy, int rounds, Arena arena) {
        Kernel kernel = TestKernel.of(parts, arena);
        RandomGenerator random = new SplittableRandom(0);
        List<RoundResult> results = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            Body start = SimulatedRobot.start(arena, random, List.of());
            Body enemyStart = SimulatedRobot.start(arena, random, List.of(start));
            results.add(DuelSimulator.fullRound(kernel, enemy, round, start, enemyStart)
                    .finishRound());
        }
        end(kernel);
        return results;
    }

    /** One round of {@link #duel} from given starts. */
    public static RoundResult round(List<? extends Part> parts, ScriptedRobot enemy, Body start, Body enemyStart) {
        Kernel kernel = TestKernel.of(parts, Arena.STANDARD);
        RoundResult result =
                DuelSimulator.fullRound(kernel, enemy, 0, start, enemyStart).finishRound();
        end(kernel);
        return result;
    }

    /**
     * Plays whole rounds of a team on TeamRumble's field. Each enemy goes for the nearest member.
     *
     * @param members the parts of each, which must be objects of its own
     */
    public static List<RoundResult> team(
            List<? extends List<? extends Part>> members, List<? extends ScriptedRobot> enemies, int rounds) {
        Arena arena = new Arena(1200, 1200, Arena.STANDARD.coolingRate(), rounds);
        List<Kernel> kernels =
                members.stream().map(parts -> TestKernel.of(parts, arena)).toList();
        List<RoundResult> results = IntStream.range(0, rounds)
                .mapToObj(round -> new TeamSimulator(kernels, enemies, round).finishRound())
                .toList();
        kernels.forEach(Range::end);
        return results;
    }

    private static Kernel kernel(PartSetPlan partSet, Part part) {
        return new Kernel(
                Plan.of(partSet), (id, constructorArguments) -> part, Arena.STANDARD, 0, VirtualBulletListener.NONE);
    }

    private static void play(DuelSimulator simulator, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            simulator.turn();
        }
    }

    private static void end(Kernel kernel) {
        kernel.endBattle();
        if (!kernel.faults().isEmpty()) {
            throw new AssertionError(kernel.faults().get(0).describe());
        }
    }

    private static final class NonLearningGun extends ForwardingObserver implements Gun {
        private final Gun gun;

        NonLearningGun(Gun gun) {
            super(gun);
            this.gun = gun;
        }

        @Override
        public double aim(Wave wave) {
            return gun.aim(wave);
        }
    }
}
