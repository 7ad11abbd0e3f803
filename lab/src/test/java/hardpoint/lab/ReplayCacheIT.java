package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.GunReplay;
import hardpoint.lab.replay.ReplayCache;
import hardpoint.lab.replay.ReplayResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A replay gives the same result with the cache as the whole kernel does without it. */
class ReplayCacheIT {
    /** Its aim depends on every bit of every call so far, on their order, and on which waves it has seen before. */
    private static final String HASHING = """
            final java.util.Set<Object> known = new java.util.HashSet<>();
            long hash;
            void mix(Object... values) { hash = 31 * hash + java.util.Arrays.hashCode(values); }
            void mix(Snapshot robot) {
                mix(known.add(robot), robot.time(), robot.body(), robot.energy(), robot.turnsSinceReversal(),
                        robot.ago(3).body(), robot.ago(9999).time());
            }
            void mix(Wave wave) {
                mix(known.add(wave), wave.arena(), wave.origin(), wave.fireTime(), wave.power(), wave.trigger());
                mix(wave.shooter());
                mix(wave.target());
            }
            public void learn(Visit visit) { mix(visit.wave()); mix(visit.covered(), visit.fate().ordinal()); }
            public double aim(Wave wave) { mix(wave); return wave.bearingAt(hash % 100 / 200.0); }""";

    @TempDir
    private static Path folder;

    @TempDir
    private Path cache;

    @BeforeAll
    static void recordAndCompile() throws Exception {
        ShortRecordings.record(folder);
        Fixtures.plugin(
                folder,
                "guns",
                "1",
                gun("hashing", "", HASHING),
                gun("dicing", "", """
                        final java.util.random.RandomGenerator random;
                        @Inject public Gun_dicing(java.util.random.RandomGenerator random) { this.random = random; }
                        public double aim(Wave wave) { return wave.bearingAt(random.nextDouble()); }"""),
                gun("watching", ", hardpoint.api.Observer", """
                        int seen;
                        public void observe(World world) { seen++; }
                        public double aim(Wave wave) { return wave.bearingAt(seen % 5 / 5.0); }"""),
                gun("counting", "", """
                        static int aims;
                        public double aim(Wave wave) { return wave.bearingAt(aims++ / 100.0); }"""),
                gun("late", "", "public double aim(Wave wave) { return wave.fireTime() > 99 ? Double.NaN : 0; }"));
    }

    private static String gun(String id, String interfaces, String members) {
        return """
                @Extension @Id(value = "%1$s", summary = "s") public class Gun_%1$s implements Gun%2$s { %3$s }
                """.formatted(id, interfaces, members);
    }

    private static ShortRecordings recordings() {
        return new ShortRecordings(new Cli(folder), Recording.filesAt(folder.resolve("recordings")));
    }

    private static Loadout loadout(String toml) {
        return recordings().loadout("extends = 'classic'\n" + toml, folder.resolve("guns.jar"));
    }

    private ReplayResult cached(Loadout loadout, List<Path> files) {
        try (ReplayCache open = new ReplayCache(cache, "code", 1 << 30)) {
            return ShortRecordings.withTasks(tasks -> ReplayResult.of(new GunReplay(loadout, open), files, tasks));
        }
    }

    private ReplayResult assertSameTwice(Loadout loadout, List<Path> files) {
        ReplayResult whole = ShortRecordings.replay(loadout, files);
        for (int run = 0; run < 2; run++) {
            assertThat(cached(loadout, files))
                    .usingRecursiveComparison()
                    .ignoringFields("seconds", "guns.microsATurn")
                    .isEqualTo(whole);
        }
        return whole;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "guns = ['hashing']",
                "guns = ['dicing', 'hashing', 'linear', 'knn']",
                "guns = ['watching', 'hashing']",
                "guns = ['counting']",
                "guns = ['hashing']\nopponents.'sample.Walls'.guns = ['watching']",
                "guns = ['hashing']\nopponents.'sample.Walls' = { guns = ['dicing'], expect = 100 }"
            })
    void gunsScoreAsInTheKernel(String toml) {
        assertThat(assertSameTwice(loadout(toml), recordings().files()).sameAims())
                .isFalse();
    }

    @Test
    void theRecordedLoadoutRepeatsItsAimsFromTheCache() {
        assertThat(assertSameTwice(loadout(""), recordings().files()).sameAims())
                .isTrue();
        assertThat(cache.toFile().list())
                .filteredOn(name -> name.startsWith("waves"))
                .hasSize(6);
    }

    @Test
    void aMeleeScoresAsInTheKernel() throws Exception {
        Cli cli = new Cli(folder);
        cli.run("record", "classic", "--league", "melee-samples", "--rounds", "1", "--seed", "1", "--out", "melee")
                .succeeded();

        assertSameTwice(loadout("guns = ['hashing']"), Recording.filesAt(folder.resolve("melee")));
    }

    @Test
    void aFaultIsReportedOnItsTurn() {
        Loadout loadout = loadout("guns = ['late']");
        List<Path> files = recordings().files().subList(0, 1);

        assertThatThrownBy(() -> ShortRecordings.replay(loadout, files))
                .isInstanceOfSatisfying(
                        PartFailure.class,
                        whole -> assertThatThrownBy(() -> cached(loadout, files))
                                .isInstanceOf(PartFailure.class)
                                .hasMessageStartingWith(
                                        String.valueOf(whole.getMessage()).split("\n", 2)[0]));
    }

    @Test
    void aRecordingThatIsReplacedIsWorkedOutAgain() throws Exception {
        Path file = folder.resolve("replaced.hpr");
        for (Path original : recordings().files().subList(0, 2)) {
            Files.copy(original, file, StandardCopyOption.REPLACE_EXISTING);
            assertSameTwice(loadout("guns = ['hashing']"), List.of(file));
        }
    }

    @Test
    void aPluginThatIsRebuiltIsCheckedAgain() throws Exception {
        String toml = "extends = 'classic'\nguns = ['rebuilt']";
        Path first = Files.createDirectory(folder.resolve("first"));
        Path second = Files.createDirectory(folder.resolve("second"));
        Fixtures.plugin(first, "own", "1", gun("rebuilt", "", "public double aim(Wave w) { return 0; }"));
        Fixtures.plugin(
                second, "own", "1", gun("rebuilt", "", "public double aim(Wave w) { System.exit(0); return 0; }"));
        Path jar = first.resolve("own.jar");
        cached(recordings().loadout(toml, jar), recordings().files());

        Files.copy(second.resolve("own.jar"), jar, StandardCopyOption.REPLACE_EXISTING);

        assertThatThrownBy(() ->
                        cached(recordings().loadout(toml, jar), recordings().files()))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("System.exit");
    }

    @Test
    void theCommandGivesOneResultWhetherItsCacheIsWholeDamagedOrUnusable() throws Exception {
        Cli cli = new Cli(cache);
        JsonNode first = replay(cli);
        assertThat(replay(cli)).isEqualTo(first);

        List<Path> entries = UserFiles.list(cache.resolve("cache/hardpoint/replay"), "");
        assertThat(entries).hasSizeGreaterThan(6);
        for (Path entry : entries) {
            byte[] bytes = Files.readAllBytes(entry);
            Arrays.fill(bytes, bytes.length / 3, bytes.length / 2, (byte) 1);
            Files.delete(entry);
            Files.write(entry, bytes);
        }
        assertThat(replay(cli)).isEqualTo(first);

        Cli blocked = new Cli(Files.createDirectory(cache.resolve("blocked")));
        blocked.write("cache", "a file");
        assertThat(replay(blocked)).isEqualTo(first);
    }

    private static JsonNode replay(Cli cli) throws Exception {
        Cli.Result result =
                cli.run("replay", "classic", folder.resolve("recordings").toString(), "--json");
        assertThat(result.succeeded().err()).isEmpty();
        return result.json().at("/guns/0/opponents");
    }

    @Test
    void recordAndReplayCountTheSameTurns() throws Exception {
        Cli cli = new Cli(cache);
        String recorded = cli.run("record", "classic", "sample.Walls", "--rounds", "2", "--seed", "1", "--out", "one")
                .succeeded()
                .out();

        long turns =
                cached(loadout(""), Recording.filesAt(cache.resolve("one"))).turns();

        assertThat(recorded).contains(", " + turns + " turns,");
    }
}
