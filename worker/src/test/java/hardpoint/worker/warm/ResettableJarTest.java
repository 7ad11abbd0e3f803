package hardpoint.worker.warm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Rewritten classes must behave as the JVM has the originals behave, and again so after a reset. */
class ResettableJarTest {
    @TempDir
    private Path folder;

    /** Each case has members of a class, and a method that tells what it finds. */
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
                        }"""),
                Arguments.of("static finals", """
                        static final int[] VISITS = new int[1];
                        static final java.util.List<String> LOG = new java.util.ArrayList<>();
                        static final ThreadLocal<int[]> LOCAL = ThreadLocal.withInitial(() -> VISITS);
                        String probe() { LOG.add("x"); return LOCAL.get()[0]++ + " " + LOG; }"""),
                Arguments.of("an initialiser that throws", """
                        static class Broken { static int value = Integer.parseInt("x"); }
                        String probe() {
                            try { return "" + Broken.value; } catch (LinkageError e) { return e.getClass().getName(); }
                        }"""),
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
                            return Left.value + " " + Right.value + " " + order + (order.length() > 999 ? Never.never : 0);
                        }"""));
    }

    static Stream<Arguments> withInterfaces() {
        return Stream.of(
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
                Arguments.of("the interfaces of a lambda", """
                        static StringBuilder order = new StringBuilder();
                        static int note(String name) { order.append(name).append(' '); return 1; }
                        interface Base { int B = note("base"); default void use() {} }
                        interface Job extends Base { int J = note("job"); void run(); default void more() {} }
                        interface Mark { int M = note("mark"); default void mark() {} }
                        interface Lazy { int L = note("lazy"); void run(); }
                        String probe() {
                            Lazy lazy = () -> {};
                            Job job = () -> {};
                            note("made");
                            Object marked = (Runnable & Mark) () -> {};
                            return order.toString();
                        }"""),
                Arguments.of("lambdas and method references", """
                        static class Made { static int made = 10; int number = made++; }
                        static class Counter { static int count = 20; static int next() { return count++; } }
                        String probe() {
                            java.util.function.Supplier<Made> maker = Made::new;
                            java.util.function.IntSupplier next = Counter::next, peek = () -> Counter.count;
                            return maker.get().number + " " + next.getAsInt() + " " + peek.getAsInt();
                        }"""));
    }

    private Path jarOf(String members, String manifest) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Probe.java"),
                "public class Probe implements java.util.function.Supplier<String> {"
                        + " public String get() { return probe(); }" + members + "}");
        String classes = folder.resolve("classes").toString();
        Path jar = folder.resolve("probe.jar");
        run("javac", "--release", "17", "-proc:none", "-d", classes, source.toString());
        run(
                "jar",
                "cfm",
                jar.toString(),
                Files.writeString(folder.resolve("manifest"), manifest).toString(),
                "-C",
                classes,
                ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static URLClassLoader loaderOf(Path jar) throws IOException {
        return new URLClassLoader(new URL[] {jar.toUri().toURL()});
    }

    private static List<Object> probeTwice(ClassLoader loader) throws ReflectiveOperationException {
        Supplier<?> probe =
                (Supplier<?>) loader.loadClass("Probe").getConstructor().newInstance();
        return List.of(probe.get(), probe.get());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"resettable", "withInterfaces"})
    void aResetClassStartsAsNew(String name, String members) throws Exception {
        Path original = jarOf(members, "");
        Path copy = folder.resolve("copy.jar");
        List<String> stateful = ResettableJar.write(original, copy);
        try (URLClassLoader cold = loaderOf(original);
                URLClassLoader warm = loaderOf(copy)) {
            List<Object> fresh = probeTwice(cold);
            assertThat(fresh).as("it keeps state").doesNotHaveDuplicates();
            assertThat(probeTwice(warm)).isEqualTo(fresh);
            for (String type : stateful) {
                Method reset = warm.loadClass(type).getDeclaredMethod(StaticsRewriter.RESET);
                reset.setAccessible(true);
                reset.invoke(null);
            }
            assertThat(probeTwice(warm)).isEqualTo(fresh);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        Thread           | Object helper = new Thread();
        getDeclaredField | Object field() throws Exception { return getClass().getDeclaredField("x"); }
        finalizer        | @SuppressWarnings("all") protected void finalize() {}
        serialise        | static class Saved implements java.io.Serializable { static int count; } void save(java.io.ObjectOutput out) throws Exception { out.writeObject(this); }
        parallelStream   | static class Own extends java.util.ArrayList<String> {} Object all = new Own().parallelStream();
        StreamSupport    | Object all = java.util.stream.StreamSupport.stream(java.util.Spliterators.emptySpliterator(), true);
        forEach          | static class Own extends java.util.concurrent.ConcurrentHashMap<String, String> {} void use(Own map) { map.forEach((k, v) -> {}); map.forEach(1, (k, v) -> {}); }
        reduceKeysToInt  | int sum = new java.util.concurrent.ConcurrentHashMap<String, String>().reduceKeysToInt(1, String::length, 0, Integer::sum);
        searchValues     | Object found = new java.util.concurrent.ConcurrentHashMap<String, String>().searchValues(1, v -> v);
        """)
    void whatCouldOutliveABattleOrNoticeTheRewritingIsRefused(String cause, String members) throws IOException {
        Path jar = jarOf(members + "String probe() { return null; }", "");

        assertThatThrownBy(() -> ResettableJar.write(jar, folder.resolve("copy.jar")))
                .hasMessageContaining(cause);
    }

    @Test
    void aConcurrentMapMayBeUsedOnOneThreadButNoOtherJar() throws IOException {
        String members = """
                static java.util.concurrent.ConcurrentHashMap<String, String> map;
                String probe() { map.forEach((key, value) -> {}); return null; }""";
        Path copy = folder.resolve("copy.jar");

        assertThat(ResettableJar.write(jarOf(members, ""), copy)).containsExactly("Probe");
        Path linked = jarOf(members, "Class-Path: other.jar\n");
        assertThatThrownBy(() -> ResettableJar.write(linked, copy)).hasMessageContaining("Class-Path");
    }
}
