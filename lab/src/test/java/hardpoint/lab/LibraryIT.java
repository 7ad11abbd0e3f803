package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.api.Arena;
import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.replay.PluginLoader;
import hardpoint.plan.ConstructorArguments;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plugins that bring a library, of which the sandbox would refuse the whole. */
class LibraryIT {
    private static final String MATHS = """
            Logger log = LoggerFactory.getLogger("maths");
            var values = new org.apache.commons.math3.stat.descriptive.SummaryStatistics();
            values.addValue(org.apache.commons.math3.util.FastMath.asin(0));
            values.addValue(1);
            var solution = new org.ejml.data.DMatrixRMaj(2, 1);
            org.ejml.dense.row.CommonOps_DDRM.solve(
                    new org.ejml.data.DMatrixRMaj(new double[][] {{2, 0}, {0, 4}}),
                    new org.ejml.data.DMatrixRMaj(new double[] {6, 8}),
                    solution);
            var counts = com.google.common.collect.HashMultiset.create(com.google.common.collect.ImmutableList.of(7, 7));
            com.google.common.base.Preconditions.checkState(counts.size() == 2, "%s", counts);
            log.info("mean {} solution {} count {}", values.getMean(), solution.data, counts.count(7));
            try {
                new org.apache.commons.math3.linear.Array2DRowRealMatrix(0, 0);
            } catch (IllegalArgumentException problem) {
                log.info("{} at {}", problem.getMessage(), problem.getStackTrace()[0]);
            }
            """;
    private static final String KOTLIN = """
            package fixture
            import hardpoint.api.*

            @Id("kotlin")
            class KotlinGun : Gun {
                data class Seen(val factor: Double)
                private val seen = ArrayDeque(listOf(Seen(0.0), Seen(0.0)))
                private val log by lazy { org.slf4j.LoggerFactory.getLogger(KotlinGun::class.java) }

                override fun aim(wave: Wave): Double {
                    val factor = seen.map(Seen::factor).sortedBy { it }.average()
                    log.info("aims at $factor from ${seen.takeLast(1).joinToString()}")
                    return wave.bearingAt(factor.coerceIn(-1.0, 1.0))
                }
            }
            """;

    @TempDir
    private Path folder;

    @Test
    void aGunOnCommonsMathEjmlAndGuavaFightsWithOnlyWhatItReaches() throws Exception {
        Catalog catalog = new ShadedPlugin(folder)
                .fromJava(
                        "fixture",
                        PluginRobots.gun("maths", MATHS),
                        "org/apache/commons/math3/util/FastMath",
                        "org/ejml/data/DMatrixRMaj",
                        "org/ejml/dense/row/CommonOps_DDRM",
                        "com/google/common/base/Preconditions");
        Loadout loadout = PluginRobots.loadout("champion", catalog, "maths", "main-gun");
        Path jar = Assembler.build(loadout, folder.resolve("one"));

        assertThat(jar).hasSameBinaryContentAs(Assembler.build(loadout, folder.resolve("two")));
        assertThat(PluginRobots.fight(jar))
                .contains("mean 0.5 solution [3.0, 2.0] count 2", "0 is smaller than, or equal to, the minimum (0)")
                .containsPattern("AbstractRealMatrix.java:\\d+");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                assertThat(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1))
                        .as(entry.getName())
                        .doesNotContain("java/util/ResourceBundle", "java/util/logging", "java/nio/file", "ForkJoin");
            }
        }
    }

    @Test
    void whatALibraryReallyReachesIsRefusedWithTheChainOfCalls() throws Exception {
        Catalog catalog = new ShadedPlugin(folder)
                .fromJava(
                        "fixture",
                        PluginRobots.gun("reader", "new org.apache.commons.math3.random.SobolSequenceGenerator(2);"),
                        "org/apache/commons/math3/util/FastMath");

        assertThatThrownBy(() -> Assembler.check(PluginRobots.loadout("classic", catalog, "reader")))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(
                        "SobolSequenceGenerator calls java.lang.Class.getResourceAsStream, which is not allowed",
                        "\n  fixture.Greader.aim\n  new org.apache.commons.math3.random.SobolSequenceGenerator\n");
    }

    @Test
    void shrinkingKeepsWhatEnumsAndSerializationUseByReflection() throws IOException {
        Path plugin = Fixtures.plugin(folder, "odd", "1", PluginRobots.gun("odd", "Log.copy();"), """
                import java.io.*;
                public class Log {
                    enum Side { LEFT, RIGHT }
                    static class Saved implements Serializable {
                        transient String state = "new";
                        private void readObject(ObjectInputStream in) { state = "read"; }
                    }
                    static void unused() { System.exit(0); }
                    static void copy() throws Exception {
                        var bytes = new ByteArrayOutputStream();
                        new ObjectOutputStream(bytes).writeObject(new Saved());
                        var copy = (Saved) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
                        LoggerFactory.getLogger("log").info("{} {}", copy.state, EnumSet.allOf(Side.class));
                    }
                }""");
        Path jar = Assembler.build(PluginRobots.loadout("classic", PluginRobots.catalog(plugin), "odd"), folder);

        assertThat(PluginRobots.fight(jar)).contains("log: read [LEFT, RIGHT]");
    }

    @Test
    void aPartKeepsTheNamesOfItsVariablesForTheDebugger() throws IOException {
        Catalog catalog = new ShadedPlugin(folder)
                .fromJava(
                        "fixture",
                        PluginRobots.gun("odd", "double leadAngle = wave.power(); wave.bearingAt(leadAngle);"));

        try (ZipFile zip = new ZipFile(Assembler.build(PluginRobots.loadout("classic", catalog, "odd"), folder)
                .toFile())) {
            assertThat(zip.getInputStream(zip.getEntry("fixture/Godd.class")))
                    .asString(StandardCharsets.ISO_8859_1)
                    .contains("leadAngle");
        }
    }

    @Test
    void aGunInKotlinFights() throws Exception {
        Catalog catalog = new ShadedPlugin(folder).fromKotlin("fixture.KotlinGun", KOTLIN);
        Path jar = Assembler.build(PluginRobots.loadout("classic", catalog, "kotlin"), folder);

        assertThat(PluginRobots.fight(jar)).contains("aims at 0.0 from Seen(factor=0.0)");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).noneMatch(name -> name.startsWith("kotlin/"));
        }
        // Kotlin's library is on the class path of the tests but not of the lab, so a replay must load the plugin's.
        Loadout loadout = PluginRobots.loadout("classic", catalog, "kotlin");
        Object gun = ConstructorArguments.make(
                new PluginLoader(loadout).newBattle(), new Arena(800, 600, 0.1, 1), 0, loadout.part("kotlin"));
        ClassLoader replay = gun.getClass().getClassLoader();
        String deque = "kotlin.collections.ArrayDeque";
        assertThat(replay.loadClass(deque)).isNotEqualTo(Class.forName(deque));
    }
}
