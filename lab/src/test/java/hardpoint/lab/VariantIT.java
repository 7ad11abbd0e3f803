package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import hardpoint.api.Arena;
import hardpoint.api.Remembering;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.MemoryTrainer;
import hardpoint.lab.replay.PluginLoader;
import hardpoint.lab.robots.Robot;
import hardpoint.memory.OpponentMemory;
import hardpoint.memory.PartMemory;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Variant;
import hardpoint.plan.Wiring;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantIT {
    @TempDir
    private Path folder;

    @Test
    void memoriesOfAnEarlierReleaseStillRestore() throws IOException {
        Files.write(
                folder.resolve("old.memory"),
                Resources.toByteArray(Resources.getResource(VariantIT.class, "voidious.Dookious_1.573c.memory")));
        new Cli(folder)
                .write(
                        "old.toml",
                        "extends = 'practice-specialist'\nopponents.'voidious.Dookious'.memory = 'old.memory'");
        Loadout specialist = Fixtures.loadout(folder.resolve("old.toml").toString());
        Wiring wiring = new PluginLoader(specialist).newBattle();
        List<String> restored = new ArrayList<>();
        for (Variant variant : specialist.plan().opponents().values()) {
            for (PartMemory partMemory : variant.memory().length == 0
                    ? List.<PartMemory>of()
                    : OpponentMemory.read(variant.memory()).partMemories()) {
                PartPlan part = variant.partSet().parts().stream()
                        .flatMap(PartPlan::withInner)
                        .filter(plan -> plan.name().equals(partMemory.part()))
                        .findFirst()
                        .orElseThrow();
                partMemory.restoreInto((Remembering) ConstructorArguments.make(wiring, Arena.STANDARD, 0, part), null);
                restored.add(partMemory.extensionId());
            }
        }

        assertThat(restored).contains("knn", "wave-surfing", "expected-score", "bullet-shield");
    }

    @Test
    void aLoadoutAsStoresAndRecordingsHoldItNamesNoFolderOfThisMachine() throws IOException {
        Path memory =
                Files.write(folder.resolve("fire.memory"), new OpponentMemory("sample.Fire", 1, List.of()).toBytes());
        Cli cli = new Cli(folder);
        cli.write("my.toml", "extends = 'practice-specialist'\nopponents.'sample.Fire'.memory = '" + memory + "'");
        Loadout loadout = Fixtures.loadout(folder.resolve("my.toml").toString());

        assertThat(loadout.toToml())
                .contains("memory = \"fire.memory\"", "memory = \"practice-specialist/")
                .doesNotContain(
                        folder.toString(), InstallPaths.locate().config().toString());
        assertThat(Loadout.parse(loadout.toToml(), "a recording", loadout.catalog())
                        .parts())
                .isEqualTo(loadout.parts());
        for (String copy : List.of(
                cli.write("beside.toml", loadout.toToml()),
                cli.write("elsewhere/shown.toml", loadout.toTomlWithFullPaths()))) {
            assertThat(Fixtures.loadout(folder.resolve(copy).toString()).plan()).isEqualTo(loadout.plan());
        }
    }

    @Test
    void shippedMemoryTakesNoQuotaAndKeptMemoryReachesTheNextBattle() throws Exception {
        Path plugin = Fixtures.plugin(folder, "diary", "1", """
            @Extension @Id("diary") public class Diary implements Gun, Remembering {
                int battles;
                public double aim(Wave wave) { return wave.bearing(); }
                public void save(Enemy enemy, java.io.DataOutput out) throws java.io.IOException {
                    byte[] ballast = new byte[90_000];
                    new Random(1).nextBytes(ballast);
                    out.writeInt(battles + 1);
                    out.write(ballast);
                }
                public void restore(Enemy enemy, java.io.DataInput in) throws java.io.IOException {
                    battles = in.readInt();
                    LoggerFactory.getLogger("diary").info("met {} times", battles);
                }
            }""");
        Catalog catalog = Catalog.load(List.of(InstallPaths.locate().plugins(), plugin));
        Remembering diary =
                (Remembering) catalog.get("diary").type().getConstructor().newInstance();
        byte[] shipped =
                new OpponentMemory("sample.Fire", 1, List.of(PartMemory.of("diary", "diary", diary, null))).toBytes();
        Files.write(folder.resolve("fire.memory"), shipped);
        Path file = folder.resolve(new Cli(folder)
                .write(
                        "my.toml",
                        "extends = 'classic'\nguns = ['diary']\nopponents.'sample.Fire'.memory = 'fire.memory'"));
        Loadout loadout = new LoadoutFiles(InstallPaths.locate().config()).load(file.toString(), catalog);

        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB);
                TempFolder temp = new TempFolder()) {
            assertThat(lines(pool, Robot.build(loadout, HardpointRobot.class, temp), 2))
                    .containsExactly("met 1 times", "met 1 times");
            assertThat(lines(
                            pool,
                            Robot.build(loadout.with(Map.of("keep-memory", true)), HardpointRobot.class, temp),
                            3))
                    .containsExactly("met 1 times", "met 2 times", "met 3 times");
        }
    }

    private static List<String> lines(WorkerPool pool, Robot robot, int battles) {
        BattleRequest request = new BattleRequest(
                List.of(robot.entrant(), Fixtures.sample("sample.Fire").entrant()),
                new BattleRequest.Rules(1, 800, 600, false),
                null,
                true,
                BattleRequest.Detail.SCORES);
        return Stream.generate(() -> pool.run(request))
                .limit(battles)
                .flatMap(outcome -> {
                    assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
                    assertThat(outcome.robots().get(0).console()).doesNotContain("WARN", "Exception");
                    return outcome.robots()
                            .get(0)
                            .console()
                            .lines()
                            .filter(line -> line.startsWith("INFO diary: "))
                            .map(line -> line.substring("INFO diary: ".length()));
                })
                .toList();
    }

    @Test
    void memoryTrainedOnARecordingLetsAGunHitFromItsFirstShotAndADamagedOneIsIgnored() throws Exception {
        Cli cli = new Cli(folder);
        String plain = cli.write("plain.toml", "extends = 'classic'\nguns = ['knn']");
        String league = cli.write("l.txt", "sample.Walls");
        Path recordings = cli.run(
                        "record",
                        plain,
                        "--league",
                        league,
                        "--rounds",
                        "5",
                        "--workers",
                        "1",
                        "--seed",
                        "1",
                        "--out",
                        "training")
                .lastLine();
        byte[] memory = new MemoryTrainer(Fixtures.loadout(folder.resolve(plain).toString()))
                .train(Recording.read(Recording.filesAt(recordings).get(0)), Optional.empty())
                .orElseThrow()
                .toBytes();
        Files.write(folder.resolve("walls.memory"), memory);
        String trained =
                cli.write("trained.toml", "extends = 'plain.toml'\nopponents.'sample.Walls'.memory = 'walls.memory'");

        cli.run(
                        "record",
                        plain,
                        "--league",
                        league,
                        "--rounds",
                        "1",
                        "--seasons",
                        "4",
                        "--workers",
                        "1",
                        "--seed",
                        "2",
                        "--out",
                        "fresh")
                .succeeded();

        assertThat(hitRate(cli.run("replay", trained, "fresh", "--json")))
                .isGreaterThan(hitRate(cli.run("replay", plain, "fresh", "--json")));

        Files.write(folder.resolve("walls.memory"), Arrays.copyOf(memory, memory.length / 2));
        assertThat(cli.run("build", trained).succeeded().err())
                .hasLineCount(1)
                .contains("trained.toml:2: ignored", "cut off or damaged");
    }

    private static double hitRate(Cli.Result replay) throws IOException {
        JsonNode result = replay.succeeded().json();
        return result.at("/guns/0/hitRate/mean").asDouble();
    }
}
