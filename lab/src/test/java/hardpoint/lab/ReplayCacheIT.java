package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.GunReplay;
import hardpoint.lab.replay.GunScores;
import hardpoint.lab.replay.PluginLoader;
import hardpoint.lab.replay.ReplayCache;
import hardpoint.lab.replay.ReplayResult;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.tune.RecordedBattle;
import hardpoint.lab.tune.ReplayObjective;
import hardpoint.lab.tune.TunedPart;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Plan;
import hardpoint.worker.log.BattleLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Guns score on the waves, cached or not, and in replay and tune alike, as they do in the whole kernel. */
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

    private static PluginLoader plugins;
    private static GunReplay guns;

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
        // Checking plugins is slow, so the tests share one loadout's.
        Loadout all =
                loadout("guns = ['hashing', 'dicing', 'watching', 'counting', 'late', 'linear', 'knn']\nmelee.guns = "
                        + Json.write(Fixtures.loadout("classic").plan().base().guns().stream()
                                .map(PartPlan::name)
                                .toList()));
        plugins = new PluginLoader(all);
        guns = new GunReplay(all, new ReplayCache(folder.resolve("entries"), "code", 1 << 30));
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

    /** Returns whether every aim was the one recorded. */
    private static boolean assertSameTwice(String toml, List<Path> files) {
        Plan plan = loadout(toml).plan();
        boolean sameAims = true;
        for (Path file : files) {
            GunScores whole = GunScores.of(new Replayer(plan, plugins.newBattle()), Recording.read(file));
            assertThat(whole.hits()).isNotEmpty();
            for (int run = 0; run < 2; run++) {
                assertThat(guns.open(file).score(plan))
                        .usingRecursiveComparison()
                        .ignoringFields("nanos")
                        .isEqualTo(whole);
            }
            sameAims &= whole.sameAims();
        }
        return sameAims;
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
        assertThat(assertSameTwice(toml, recordings().files())).isFalse();
    }

    @Test
    void theRecordedLoadoutRepeatsItsAimsFromTheCache() {
        assertThat(assertSameTwice("", recordings().files())).isTrue();
        assertThat(folder.resolve("entries").toFile().list())
                .filteredOn(name -> name.startsWith("waves"))
                .hasSize(6);
    }

    @Test
    void aMeleeScoresAsInTheKernel() throws Exception {
        Cli cli = new Cli(folder);
        cli.run(
                        "record",
                        "classic",
                        "--league",
                        "melee-samples",
                        "--rounds",
                        "1",
                        "--seed",
                        "1",
                        "--workers",
                        "1",
                        "--out",
                        "melee")
                .succeeded();

        assertSameTwice("guns = ['hashing']", Recording.filesAt(folder.resolve("melee")));
    }

    @Test
    void aFaultIsReportedOnItsTurn() {
        Plan plan = loadout("guns = ['late']").plan();
        Path file = recordings().files().get(0);

        assertThatThrownBy(() -> GunScores.of(new Replayer(plan, plugins.newBattle()), Recording.read(file)))
                .isInstanceOfSatisfying(
                        PartFailure.class,
                        whole -> assertThatThrownBy(() -> guns.open(file).score(plan))
                                .isInstanceOf(PartFailure.class)
                                .hasMessageStartingWith(
                                        String.valueOf(whole.getMessage()).split("\n", 2)[0]));
    }

    @Test
    void aRecordingThatIsReplacedIsWorkedOutAgain() throws Exception {
        Path file = folder.resolve("replaced.hpr");
        for (Path original : recordings().files().subList(0, 2)) {
            Files.copy(original, file, StandardCopyOption.REPLACE_EXISTING);
            assertSameTwice("guns = ['hashing']", List.of(file));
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
        Cli.Result result = cli.run(
                cli.command("replay", "classic", folder.resolve("recordings").toString(), "--json"));
        assertThat(result.succeeded().err()).isEmpty();
        return result.json().at("/guns/0/opponents");
    }

    @Test
    void tuneScoresAnEnsembleAsReplayDoesThoughBulletsAreShotDown() throws Exception {
        // Two robots that aim head-on from rest fire along one line.
        Cli cli = new Cli(cache);
        cli.write("still.toml", "extends = 'classic'\nguns = ['head-on']\nmovement = 'still'");
        String recorded = cli.run("record still.toml sample.Fire --rounds 3 --seasons 3 --seed 1 --workers 1 --out shot"
                        .split(" "))
                .succeeded()
                .out();
        List<Path> files = Recording.filesAt(cache.resolve("shot"));
        Loadout ensemble = loadout("guns = ['ensemble']");
        GunReplay replay = new GunReplay(ensemble);

        double tuned = ShortRecordings.withTasks(tasks -> {
            List<RecordedBattle> battles = RecordedBattle.distinct(files, tasks);
            TunedPart gun = TunedPart.of(ensemble, "ensemble", RecordedBattle.oppositions(battles));
            return new ReplayObjective(gun, battles, tasks).score(ensemble);
        });

        List<Path> searched = List.of(files.get(0), files.get(2));
        assertThat(searched)
                .flatMap(file -> Recording.details(file).orElseThrow().log().rounds())
                .flatMap(BattleLog.Round::bullets)
                .anyMatch(bullet -> bullet.end() == BattleLog.BulletEnd.HIT_BULLET);
        assertThat(tuned)
                .isCloseTo(
                        ShortRecordings.replay(replay, searched)
                                .guns()
                                .get(0)
                                .hitRate()
                                .mean(),
                        within(1e-9));
        assertThat(recorded)
                .contains(", " + ShortRecordings.replay(replay, files).turns() + " turns,");
    }

    @Test
    void anIntervalIsOverWholeBattlesAndCopiesCountOnce() {
        GunReplay linear = new GunReplay(loadout("guns = ['linear']"), new ReplayCache(cache, "code", 1 << 30));
        List<Path> walls = recordings().against("sample.Walls");
        double[] rates = walls.stream()
                .mapToDouble(file -> linear.score(file).hitsOf("linear").rate())
                .toArray();

        ReplayResult copies = ShortRecordings.replay(linear, List.of(walls.get(0), walls.get(0)));

        assertThat(copies.battles()).isOne();
        assertThat(copies.guns().get(0).hitRate().margin()).isNull();
        assertThat(ShortRecordings.replay(linear, walls).guns().get(0).opponents())
                .containsExactly(Map.entry("sample.Walls", Estimate.of(rates).interval(Bounds.PERCENT)));
    }
}
