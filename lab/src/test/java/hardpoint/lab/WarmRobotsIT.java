package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.warm.ResettableJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A worker keeps robots' classes from battle to battle, and no battle may see anything of an earlier one. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WarmRobotsIT {
    private static final String LOADER = "loader ";

    private WorkerPool warm;
    private WorkerPool cold;

    @TempDir
    Path folder;

    @BeforeAll
    void start() {
        warm = Fixtures.pool(Engine.Mode.LAB);
        cold = Fixtures.pool(Engine.Mode.COLD);
    }

    @AfterAll
    void stop() {
        warm.close();
        cold.close();
    }

    /** Each case has members of a robot, and a method that tells what the robot finds. */
    static Stream<Arguments> resettable() {
        return Stream.of(
                Arguments.of("static fields", """
                        static int count; static long big = 5; static double real; static float small;
                        static boolean flag; static char letter; static String text;
                        String probe() {
                            String seen = count++ + " " + big++ + " " + real++ + " " + small++ + " " + flag + " "
                                    + (int) letter++ + " " + text;
                            flag = true; text += "x";
                            return seen;
                        }"""), Arguments.of("static finals", """
                        static final int[] VISITS = new int[1];
                        static final java.util.List<String> LOG = new java.util.ArrayList<>();
                        static final ThreadLocal<int[]> LOCAL = ThreadLocal.withInitial(() -> VISITS);
                        String probe() { LOG.add("x"); return LOCAL.get()[0]++ + " " + LOG; }"""), Arguments.of("enums", """
                        enum Mode { A { int step() { return 2; } }, B; int uses; int step() { return 1; } }
                        String probe() {
                            Mode named = Mode.valueOf("A");
                            named.uses += named.step();
                            for (Mode each : java.util.EnumSet.allOf(Mode.class)) each.uses++;
                            switch (named) { case A: return (named == Mode.A) + " " + Mode.A.uses + " " + Mode.B.uses; }
                            return "no case";
                        }"""));
    }

    static Stream<Arguments> lazilyInitialised() {
        return Stream.of(
                Arguments.of("nested classes, in order of first use", """
                        static StringBuilder order = new StringBuilder();
                        static int note(String name) { order.append(name).append(' '); return 1; }
                        static class Base { static int base = note("base"); static int get() { return base++; } }
                        static class Sub extends Base { static { note("sub"); } Sub(int argument) {} }
                        static class Plain extends Sub { Plain(int argument) { super(argument); } }
                        static class Never { static int never = note("never"); }
                        static class Left { static int value = Right.value + note("left"); }
                        static class Right { static int value = Left.value + note("right"); }
                        String probe() {
                            note("get" + Sub.get());
                            new Plain(note("argument"));
                            return Left.value + " " + Right.value + " " + order + (getRoundNum() > 9 ? Never.never : 0);
                        }"""),
                Arguments.of("interfaces", """
                        interface Shared { int[] COUNT = {0}; int FIXED = 7; }
                        static class User implements Shared {}
                        String probe() { return User.COUNT[0]++ + " " + Shared.COUNT[0] + " " + Shared.FIXED; }"""),
                Arguments.of("interfaces with code", """
                        static StringBuilder order = new StringBuilder();
                        static int note(String name) { order.append(name).append(' '); return 1; }
                        interface Eager { int E = note("eager"); Runnable R = () -> note("run"); default void use() {} }
                        interface Lazy { int L = note("lazy"); static void touch() {} }
                        static class Both implements Lazy, Eager {}
                        String probe() {
                            new Both();
                            note("made");
                            Lazy.touch();
                            note("touched");
                            Eager.R.run();
                            return order.toString();
                        }"""),
                Arguments.of("lambdas and method references", """
                        static class Made { static int made = 10; int number = made++; }
                        static class Counter { static int count = 20; static int next() { return count++; } }
                        String probe() {
                            java.util.function.Supplier<Made> maker = Made::new;
                            java.util.function.IntSupplier next = Counter::next, peek = () -> Counter.count;
                            return maker.get().number + " " + next.getAsInt() + " " + peek.getAsInt();
                        }"""),
                Arguments.of("an initialiser that throws", """
                        static class Broken { static int value = Integer.parseInt("x"); }
                        String probe() {
                            try { return "" + Broken.value; } catch (LinkageError e) { return e.getClass().getName(); }
                        }"""));
    }

    static Stream<Arguments> notResettable() {
        return Stream.of(
                Arguments.of("Thread", """
                        static int count;
                        String probe() {
                            Thread helper = new Thread(() -> count++);
                            helper.start();
                            try { helper.join(); } catch (InterruptedException e) { return "interrupted"; }
                            return "" + count;
                        }"""),
                Arguments.of("getDeclaredField", """
                        static class Hidden { static int count = 3; }
                        String probe() {
                            try {
                                java.lang.reflect.Field field = Hidden.class.getDeclaredField("count");
                                field.setInt(null, field.getInt(null) + 1);
                                return "" + field.get(null);
                            } catch (ReflectiveOperationException e) { return e.toString(); }
                        }"""),
                Arguments.of("finalizer", """
                        static int count;
                        static class Late { @SuppressWarnings("all") protected void finalize() { count++; } }
                        String probe() { return "" + count++; }"""),
                Arguments.of("serialise", """
                        static class Saved implements java.io.Serializable { static int count; }
                        String probe() {
                            java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                            try { new java.io.ObjectOutputStream(bytes).writeObject(new Saved()); }
                            catch (java.io.IOException e) { return e.toString(); }
                            return Saved.count++ + " " + java.util.Arrays.hashCode(bytes.toByteArray());
                        }"""));
    }

    private Robot probing(String members) throws IOException {
        Fixtures.robot(folder, "Probe", "1", members + """
                public void run() {
                    out.println("%s" + getClass().hashCode());
                    out.println("found " + probe());
                    while (true) { setFire(3); execute(); }
                }""".formatted(LOADER));
        return new RobotFinder(InstallPaths.locate().samples(), List.of(folder))
                .find("fixture.Probe")
                .orElseThrow();
    }

    private static List<String> lines(BattleOutcome outcome, int robot, String start) {
        assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
        return outcome.robots()
                .get(robot)
                .console()
                .lines()
                .filter(line -> line.startsWith(start))
                .toList();
    }

    /** Fights the robot against a copy of itself, twice in one worker, and returns whether its classes were kept. */
    private boolean findsTheSameInEveryBattle(Robot robot) {
        BattleRequest request = Fixtures.request(2, false, robot, robot);
        List<String> fresh = lines(cold.run(request), 0, "found ");
        assertThat(fresh).as("it keeps state from round to round").hasSize(2).doesNotHaveDuplicates();
        List<BattleOutcome> battles = List.of(warm.run(request), warm.run(request));
        for (BattleOutcome battle : battles) {
            assertThat(lines(battle, 0, "found ")).isEqualTo(fresh);
            assertThat(lines(battle, 1, "found ")).isEqualTo(fresh);
        }
        String first = lines(battles.get(0), 0, LOADER).get(0);
        return Stream.of(0, 1)
                .anyMatch(side -> lines(battles.get(1), side, LOADER).contains(first));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"resettable", "lazilyInitialised"})
    void aWarmRobotStartsEachBattleAsNew(String name, String members) throws IOException {
        assertThat(findsTheSameInEveryBattle(probing(members))).as("kept warm").isTrue();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("notResettable")
    void aRobotThatCannotBeResetIsLoadedAfresh(String cause, String members) throws IOException {
        Robot robot = probing(members);
        assertThatThrownBy(() -> ResettableJar.write(robot.jar(), folder.resolve("copy.jar")))
                .hasMessageContaining(cause);
        assertThat(findsTheSameInEveryBattle(robot)).as("kept warm").isFalse();
    }

    @Test
    void aRobotThatCanLoadClassesFromAnotherJarIsNotRewritten() throws IOException {
        Path classes = Fixtures.classes(folder, "public class Plain { static int count; }");
        Path manifest = Files.writeString(folder.resolve("manifest"), "Class-Path: other.jar\n");
        Path copy = folder.resolve("copy.jar");

        assertThat(ResettableJar.write(Fixtures.jar(folder.resolve("alone.jar"), classes), copy))
                .containsExactly("fixture.Plain");
        Path linked = Fixtures.jar(folder.resolve("linked.jar"), classes, "--manifest", manifest.toString());
        assertThatThrownBy(() -> ResettableJar.write(linked, copy)).hasMessageContaining("Class-Path");
    }

    @Test
    void rumbleConditionsStayCold() throws IOException {
        BattleRequest request =
                Fixtures.request(1, false, probing("String probe() { return \"\"; }"), Fixtures.sample("sample.Fire"));
        try (WorkerPool rumble = Fixtures.pool(Engine.Mode.RUMBLE)) {
            assertThat(lines(rumble.run(request), 0, LOADER)).isNotEqualTo(lines(rumble.run(request), 0, LOADER));
        }
    }

    @Test
    void theChampionIsKeptWarmAndPlaysTheSameTurnForTurn() throws IOException {
        try (TempFolder temp = new TempFolder()) {
            playsTheSame(Robot.build(Fixtures.loadout("champion"), HardpointRobot.class, temp));
        }
    }

    private void playsTheSame(Robot champion) throws IOException {
        assertThat(ResettableJar.write(champion.jar(), folder.resolve("copy.jar")))
                .contains("hardpoint.robot.HardpointRobot");
        BattleRequest request = new BattleRequest(
                List.of(champion.entrant(), Fixtures.sample("sample.Crazy").entrant()),
                new BattleRequest.Rules(3, 800, 600, false),
                7L,
                false,
                BattleRequest.Detail.LOG);
        BattleOutcome fresh = cold.run(request);
        assertThat(fresh.states()).hasSizeGreaterThan(1000);
        for (int battle = 0; battle < 2; battle++) {
            BattleOutcome again = warm.run(request);
            assertThat(again.states()).isEqualTo(fresh.states());
            assertThat(again.bullets()).isEqualTo(fresh.bullets());
        }
    }
}
