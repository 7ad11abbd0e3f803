package hardpoint.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.UserFiles;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case is the members of a class whose constructor stands for a battle. */
class StaticFieldsTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static int n; { n++; }",
                "static final int[] T = new int[3]; { Arrays.fill(T, 1); }",
                "static final int[][] T = new int[3][3]; { T[2][2] = 1; }",
                "static final List<String> L = new ArrayList<>(); { L.add(null); }",
                "static final Map<String, int[]> M = Map.of(\"a\", new int[1]); { M.get(\"a\")[0]++; }",
                "static final Random R = new Random(1); { R.nextInt(); }",
                "static final ThreadLocal<String> L = new ThreadLocal<>(); { L.set(\"a\"); }",
                "static final Runnable R = new Runnable() { int n; public void run() { n++; } }; { R.run(); }",
                "static final Runnable R; static { int[] n = {0}; R = () -> n[0]++; } { R.run(); }",
                "static class B { int n; } static class C extends B {} static final B X = new C(); { X.n++; }",
                "static class B {} static class C extends B {} static B x = new B(); { x = new C(); }",
                "static class L extends ArrayList<String> {} static final L X = new L(); { X.add(null); }",
                "enum E { ONE; int n; } { E.ONE.n++; }",
                "enum E { ONE, TWO } static E e = E.ONE; { e = E.TWO; }",
                "static Object fate = hardpoint.api.Fate.HIT; { fate = hardpoint.api.Fate.FLYING; }",
                "static int[] a = {0}; static int[] b = {0}; { b = a; }",
                "interface I { int[] T = {0}; } { I.T[0] = 1; }"
            })
    void findsAChange(String members) throws Exception {
        assertThat(isCleanAfterBattle(members)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static final double X = Math.sqrt(2); static String name = \"a\"; int n = 1;",
                "static final int[][] T = {{1, 2}}; int n = Arrays.stream(T[0]).sum();",
                "record R(int x) {} static final List<R> L = List.of(new R(1));",
                "static class N { N next = this; } static final N LOOP = new N();",
                "static final Runnable R = () -> {}; static final Object P = java.util.regex.Pattern.compile(\"a\");",
                "enum E { X, Y { } } { switch (E.valueOf(\"X\")) { case X: break; default: } }"
            })
    void constantsAreNoChange(String members) throws Exception {
        assertThat(isCleanAfterBattle(members)).isTrue();
    }

    private boolean isCleanAfterBattle(String members) throws Exception {
        Path source =
                Files.writeString(folder.resolve("A.java"), "import java.util.*; public class A {" + members + "}");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        URL[] path = {folder.toUri().toURL()};
        try (URLClassLoader used = new URLClassLoader(path);
                URLClassLoader fresh = new URLClassLoader(path)) {
            used.loadClass("A").getConstructor().newInstance();
            List<Class<?>> classes = new ArrayList<>();
            for (Path file : UserFiles.list(folder, ".class")) {
                classes.add(used.loadClass(UserFiles.stem(file)));
            }
            return StaticFields.areAlike(classes, fresh);
        }
    }
}
