package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.specialize.BattleSource;
import hardpoint.lab.specialize.LeagueBudget;
import hardpoint.lab.specialize.PartPool;
import hardpoint.lab.specialize.Specializer;
import hardpoint.lab.specialize.VariantBuilder;
import hardpoint.lab.specialize.VariantFiles;
import hardpoint.lab.specialize.VariantResult;
import hardpoint.plan.Variant;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.assertj.core.api.Condition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecializeIT {
    /** Battles with given shares, on a clock that only they move: one second a round. NaN is a benched part. */
    private static class ScriptedBattles extends Ticker implements BattleSource {
        final List<Job> played = new ArrayList<>();
        private final ToDoubleFunction<Robot> shares;
        int recordingsAskedFor;
        Duration now = Duration.ZERO;

        ScriptedBattles(ToDoubleFunction<Robot> shares) {
            this.shares = shares;
        }

        @Override
        public long read() {
            return now.toNanos();
        }

        @Override
        public int workers() {
            return 1;
        }

        @Override
        public String engineKey() {
            return "scripted";
        }

        @Override
        public void play(Supplier<Optional<Job>> jobs, Duration limit) {
            for (Optional<Job> next = jobs.get(); next.isPresent(); next = jobs.get()) {
                Job job = next.get();
                int seconds = job.pairing().rules().rounds();
                double share = shares.applyAsDouble(job.robot());
                now = now.plusSeconds(seconds);
                played.add(job);
                Optional<SeasonRunner.Failure> failure = Optional.of(
                                new SeasonRunner.Failure("", "", BattleOutcome.Status.PART_BENCHED, "", true))
                        .filter(benched -> Double.isNaN(share));
                job.receiver().accept(new Result(share, seconds, failure));
            }
        }

        @Override
        public Recorded record(Loadout loadout, Schedule.Pairing pairing, int count, Path folder) {
            recordingsAskedFor = count;
            return new Recorded(List.of(), List.of());
        }
    }

    /** Every recording is a copy of one. A robot with memory takes the given share in them. */
    private static final class CopiedRecordings extends ScriptedBattles {
        final List<byte[]> memories = new ArrayList<>();
        private final Path original;
        private final double shareWithMemory;

        CopiedRecordings(Path original, double shareWithMemory) {
            super(robot -> 90);
            this.original = original;
            this.shareWithMemory = shareWithMemory;
        }

        @Override
        public Recorded record(Loadout loadout, Schedule.Pairing pairing, int count, Path folder) {
            now = now.plusMillis(100);
            Optional<Variant> variant = loadout.plan().variantFor(pairing.label());
            variant.ifPresent(remembering -> memories.add(remembering.memory()));
            for (int number = 0; number < count; number++) {
                UserFiles.write(folder.resolve(number + Recording.ENDING), out -> Files.copy(original, out));
            }
            return new Recorded(
                    variant.isEmpty() ? List.of(90.0) : Collections.nCopies(count, shareWithMemory), List.of());
        }
    }

    private final TempFolder temp = new TempFolder();
    private PartPool pool = PartPool.SHIPPED_TOO;
    private boolean strict;

    @TempDir
    private Path folder;

    @AfterEach
    void deleteTheRobots() {
        temp.close();
    }

    private VariantBuilder builder(String base) {
        return new VariantBuilder(
                new LoadoutFiles(InstallPaths.locate().config()), Fixtures.shipped(), base, pool, folder, temp);
    }

    private String key(String loadout) {
        return Robot.build(Fixtures.loadout(loadout), HardpointRobot.class, temp)
                .key();
    }

    private VariantResult specialize(String base, String opponent, ScriptedBattles battles, int seconds) {
        return Specializer.run(
                builder(base),
                new Specializer.Environment(battles, battles, 1, strict),
                pairing(opponent),
                Duration.ofSeconds(seconds));
    }

    private static Schedule.Pairing pairing(String opponent) {
        return new Schedule.Pairing(
                List.of(Fixtures.sample(opponent)), "", new BattleRequest.Rules(1, 800, 600, false), 1);
    }

    @Test
    void aLeagueSharesItsBudgetByThePointsConcededAndAResumedRunSharesAlike() {
        // Two battles each, in turn: Fire takes 6 points, Walls 12 and Crazy none, which counts as 1.
        Iterator<Double> shares = List.of(95.0, 88.0, 100.0, 93.0, 88.0, 100.0).iterator();
        ScriptedBattles battles = new ScriptedBattles(robot -> shares.next());
        List<Schedule.Pairing> league =
                List.of(pairing("sample.Fire"), pairing("sample.Walls"), pairing("sample.Crazy"));

        assertThat(LeagueBudget.share(builder("classic"), battles, league, Duration.ofSeconds(200)))
                .map(Duration::toSeconds)
                .containsExactly(60L, 120L, 10L);
        assertThat(LeagueBudget.share(builder("classic"), battles, league, Duration.ofSeconds(400)))
                .map(Duration::toSeconds)
                .containsExactly(120L, 240L, 20L);
        assertThat(battles.played).hasSize(6);
    }

    @Test
    void aGainIsConfirmedAndWrittenAndResumingPlaysNoBattleTwice() throws Exception {
        String base = key("classic");
        ScriptedBattles battles = new ScriptedBattles(robot -> robot.key().equals(base) ? 5 : 95);

        VariantResult first = specialize("classic", "sample.Fire", battles, 40);
        int played = battles.played.size();
        List<Path> files = new VariantFiles(builder("classic")).write(List.of(first));

        assertThat(first.verdict()).isEqualTo("confirmed");
        assertThat(first.changes()).hasKeySatisfying(new Condition<>(key -> key.startsWith("extends"), "a loadout"));
        assertThat(first.changes()).containsValue(90.0);
        assertThat(files.get(0)).content().contains("[opponents.\"sample.Fire\"]", "expect = ");
        assertThat(new Cli(folder).run("build", files.get(0).toString()).lastLine())
                .hasSameBinaryContentAs(files.get(1));
        assertThat(specialize("classic", "sample.Fire", battles, 40)).isEqualTo(first);
        assertThat(battles.played).hasSize(played);

        specialize("classic", "sample.Fire", battles, 45);

        assertThat(battles.played)
                .map(BattleSource.Job::number)
                .hasSizeGreaterThan(played)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"false,likely: keeps the variant", "true,no gain confirmed in so short a budget: keeps the base"})
    void aSteadyGainThatIsTooSmallToConfirmIsKeptUnlessTheRunIsStrict(boolean isStrict, String verdict) {
        strict = isStrict;
        String base = key("classic");

        VariantResult result = specialize(
                "classic",
                "sample.Fire",
                new ScriptedBattles(robot -> robot.key().equals(base) ? 90 : 94),
                40);

        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.table().isEmpty()).isEqualTo(isStrict);
    }

    @Test
    void aLargerBudgetMakesTheRecordingsThatASmallOneHadNoTimeFor() {
        pool = PartPool.OWN;
        ScriptedBattles battles = new ScriptedBattles(robot -> 50);
        specialize("classic", "sample.Fire", battles, 4);
        assertThat(battles.recordingsAskedFor).isZero();

        specialize("classic", "sample.Fire", battles, 30);

        assertThat(battles.recordingsAskedFor).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"100,6", "1,1"})
    void aSurferIsRecordedAgainWithEachNewMemoryUnlessItIsFarBehindTheBase(double shareWithMemory, int batches)
            throws Exception {
        pool = PartPool.OWN;
        Cli cli = new Cli(folder);
        String base = cli.write("base.toml", """
            extends = "classic"
            guns = ["linear"]
            movement = "wave-surfing"
            """);
        cli.write("league.txt", "sample.SpinBot");
        cli.run("record", base, "--league", "league.txt", "--rounds", "1", "--seed", "1", "--out", "saved")
                .succeeded();
        CopiedRecordings battles =
                new CopiedRecordings(Recording.filesAt(folder.resolve("saved")).get(0), shareWithMemory);

        specialize(folder.resolve(base).toString(), "sample.SpinBot", battles, 10);

        assertThat(battles.memories).hasSize(batches).doesNotHaveDuplicates().allMatch(memory -> memory.length > 0);
    }

    @ParameterizedTest
    @CsvSource({"OWN,false", "SHIPPED_TOO,true"})
    void shippedPartsAndLoadoutsAreTriedOnlyWhenAskedFor(PartPool parts, boolean triesShipped) throws Exception {
        pool = parts;

        specialize("classic", "sample.Fire", new ScriptedBattles(robot -> 50), 1);

        String tried = notes();
        assertThat(tried).contains("parts: guns = [\\\"head-on\\\", \\\"neural-pair\\\"");
        assertThat(tried.contains("wave-surfing")).isEqualTo(triesShipped);
        assertThat(tried.contains("champion")).isEqualTo(triesShipped);
    }

    private String notes() throws IOException {
        try (Stream<Path> opponents = Files.list(folder.resolve("work"))) {
            return Files.readString(opponents.findFirst().orElseThrow().resolve("notes.json"));
        }
    }

    @Test
    void withNoTimeToConfirmItKeepsTheBaseAndSetsAnEditedLoadoutAside() throws Exception {
        Path specialist = Files.writeString(folder.resolve("classic-specialist.toml"), "# my own");
        ScriptedBattles battles = new ScriptedBattles(robot -> 50);
        List<VariantResult> results = List.of(
                specialize("classic", "sample.Fire", battles, 1), specialize("classic", "sample.Walls", battles, 1));

        new VariantFiles(builder("classic")).write(results);

        assertThat(results.get(0).verdict()).isEqualTo("no gain confirmed in so short a budget: keeps the base");
        assertThat(Fixtures.loadout(specialist.toString()).plan())
                .isEqualTo(Fixtures.loadout("classic").plan());
        assertThat(UserFiles.list(folder, ".toml")).map(UserFiles::readText).contains("# my own");
    }

    @Test
    void aBenchedCandidateEndsTheSearchWithNoVerdictAndNoFiles() {
        String base = key("classic");
        ScriptedBattles battles = new ScriptedBattles(robot -> robot.key().equals(base) ? 50 : Double.NaN);

        VariantResult result = specialize("classic", "sample.Fire", battles, 100);

        assertThat(battles.played).hasSize(2);
        assertThat(result.verdict()).startsWith("no verdict");
        assertThat(new VariantFiles(builder("classic")).write(List.of(result))).isEmpty();
    }

    @Test
    void aBaseThatOnlyChangesTheChampionsSettingsIsTriedAgainstTheChampion() throws Exception {
        specialize("shielder", "sample.Fire", new ScriptedBattles(robot -> 50), 1);

        assertThat(notes()).contains("loadouts: extends = \\\"champion\\\"");
    }

    /** The budget is never reached: the first battle ends the command. */
    @Test
    void aBenchedPartOfTheBaseIsReportedWithItsStackTrace() throws Exception {
        Cli cli = new Cli(folder);
        Path plugin = Fixtures.plugin(folder, "broken", "1", """
            @Extension @Id("broken") public class Broken implements Gun {
                public double aim(Wave wave) { throw new IllegalStateException("no aim"); }
            }""");
        String base = cli.write("base.toml", "extends = 'classic'\nguns = ['broken']");

        Cli.Result result = cli.run(
                "specialize", base, "sample.Fire", "--plugins", plugin.toString(), "--rounds", "1", "--workers", "1");

        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.out()).contains("no verdict").doesNotContain(".jar");
        assertThat(result.err()).contains("broken", "round 1", "turn", "no aim", "Broken.java:3");
    }

    /** How far it gets depends on the machine, so this asserts only what holds wherever it stops. */
    @Test
    void theCommandEndsWithAJarOnTheRealEngine() throws Exception {
        Cli.Result result = new Cli(folder)
                .run("specialize", "classic", "sample.Fire", "--rounds", "1", "--budget", "15s", "--seed", "1");

        assertThat(result.lastLine()).isRegularFile();
        assertThat(result.lastLine().getFileName().toString()).startsWith("hardpoint.ClassicVsFire_1.0-");
    }
}
