package hardpoint.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StaticStateTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static int n; void f() { n++; }",
                "private static int n; class Inner { void f() { n = 1; } }",
                "static int n; static class Sub extends A { static { n = 1; } }",
                "static final int[] T = new int[3]; void f() { T[0]++; }",
                "static final int[] T = new int[3]; void f(boolean b) { int[] t = b ? T : null; t[0] = 1; }",
                "static final int[] T = new int[3]; void f() { Arrays.fill(T, 1); }",
                "static final int[] T = new int[3]; int[] f() { return T; }",
                "static final int[] T = new int[3]; final int[] mine = T;",
                "static final int[] T = new int[3]; int[][] f() { return new int[][] {T}; }",
                "static final int[][] T = new int[3][3]; void f() { T[0][0] = 1; }",
                "static final List<String> L = new ArrayList<>();",
                "static final List<int[]> L = List.of(new int[1]);",
                "static final Random R = new Random();",
                "static final Object O = new int[1];",
                "static final ThreadLocal<String> L = new ThreadLocal<>();",
                "static final Runnable R = new Runnable() { int n; public void run() { n++; } };",
                "record R(int[] bins) {} static final R X = new R(new int[1]);",
                "static class B {} static class C extends B { int n; } static final B X = new C();",
                "enum E { ONE; int n; }",
                "interface I { int[] T = {0}; } void f() { I.T[0] = 1; }"
            })
    void findsState(String members) throws IOException {
        assertThat(hasState(members)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static final double X = Math.sqrt(2); static String name = \"a\"; int n;",
                "static final int[] T = {1, 2}; int f() { int n = T[0]; for (int t : T) { n += t; } return n; }",
                "static final double[] T = new double[9]; static { for (int i = 0; i < 9; i++) { T[i] = i; } }",
                "record R(int x) {} static final List<R> L = List.of(new R(1));",
                "enum E { X, Y { } } int f(E e) { switch (e) { case X: return 1; default: return 0; } }"
            })
    void aConstantIsNoState(String members) throws IOException {
        assertThat(hasState(members)).isFalse();
    }

    private boolean hasState(String members) throws IOException {
        Path source = Files.writeString(folder.resolve("A.java"), "import java.util.*; class A {" + members + "}");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-proc:none", "-cp", folder.toString(), source.toString()))
                .isZero();
        Map<String, byte[]> classes = new HashMap<>();
        for (Path file : UserFiles.list(folder, ".class")) {
            classes.put(UserFiles.stem(file), Files.readAllBytes(file));
        }
        return classes.keySet().stream().anyMatch(new StaticState(classes.values())::isIn);
    }
}
