package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.memory.OpponentMemory;
import hardpoint.memory.PartMemory;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users made with released versions keeps working. Those versions wrote these fixtures, so never edit them. */
class ReleasedFilesIT {
    @TempDir
    private Path folder;

    /** Returns its name in the test's folder. */
    private String copy(String version, String name) throws IOException {
        byte[] bytes = Resources.toByteArray(Resources.getResource("released-" + version + "/" + name));
        String decoded = name.replace(".base64", "");
        UserFiles.write(
                folder.resolve(decoded),
                out -> out.write(
                        decoded.equals(name) ? bytes : Base64.getMimeDecoder().decode(bytes)));
        return decoded;
    }

    @Test
    void theTutorialsGunAndTheMovementScaffoldCompileAndFight() throws Exception {
        Cli cli = new Cli(folder);
        cli.write(
                "manifest",
                "Plugin-Id: mine\nPlugin-Version: 1.0.0\nPlugin-Dependencies: hardpoint-toolkit\nHardpoint-Api: 1\n");
        // These are the JARs that the projects' poms name by path.
        String script = """
            ls "$0/lib/hardpoint-testkit.jar" "$0/plugins/hardpoint-surfing.jar"
            path=$0/plugins/hardpoint-toolkit.jar
            for jar in hardpoint-kernel pf4j slf4j-api jakarta.inject-api; do path=$path:$0/lib/$jar.jar; done
            "$JAVA_HOME/bin/javac" --release 17 -processor org.pf4j.processor.ExtensionAnnotationProcessor -cp "$path" -d classes "$@"
            "$JAVA_HOME/bin/jar" --create --file mine.jar --manifest manifest -C classes .
            """;
        cli.run(cli.in(List.of(
                        "sh",
                        "-e",
                        "-c",
                        script,
                        Cli.HOME.toString(),
                        copy("0.1.0", "HabitGun.java"),
                        copy("0.1.0", "WeaveMovement.java"))))
                .succeeded();
        cli.write("my.toml", "extends = 'classic'\nguns = ['habit']\nmovement = 'weave'");

        assertThat(cli.run("battle", "my.toml", "sample.SittingDuck", "--plugins", "mine.jar", "--rounds", "1")
                        .succeeded()
                        .out())
                .containsPattern("sample.SittingDuck +1 +100.00")
                .contains("habit", "weave");
    }

    /** Equal aims also show that the loadout's lists of weights still mean the same features. */
    @ParameterizedTest
    @ValueSource(strings = {"0.1.0", "0.2.0"})
    void aRecordingReplaysWithTheSameAims(String version) throws Exception {
        Cli.Result result = new Cli(folder)
                .run("replay", copy(version, "released.toml"), copy(version, "recording.hpr.base64"), "--json")
                .succeeded();

        assertThat(result.json().get("sameAims").asBoolean()).isTrue();
        assertThat(result.json().at("/guns/0/shots").asInt()).isPositive();
    }

    /** The figures are those that 0.2.0 printed. */
    @Test
    void aRecordingKeepsItsBattleAndWhatThePartsDid() throws Exception {
        Cli cli = new Cli(folder);
        String recording = copy("0.2.0", "recording.hpr.base64");

        JsonNode why = cli.run("why", recording, "--json").succeeded().json().get("overall");
        assertThat(why.at("/score/mean").asDouble()).isEqualTo(100);
        assertThat(why.at("/ourSide/guns"))
                .map(gun -> gun.at("/all/hits").asInt())
                .containsExactly(8, 8, 7);
        assertThat(why.at("/ourSide/shots").asInt()).isEqualTo(11);
        assertThat(why.at("/counters/0/total").asInt()).isEqualTo(176);
        assertThat(cli.run("watch", recording, "--out", "page.html").succeeded().err())
                .isEmpty();
        assertThat(folder.resolve("page.html")).content().contains("mine.Released");
    }

    @Test
    void aProjectBuildsFightsAndLeavesItsAuthorsFilesAlone() throws Exception {
        Map<Path, String> written = new HashMap<>();
        for (String name : List.of("hardpoint.toml", "pom.xml", "sniper.toml", "src/main/java/sniper/SniperGun.java")) {
            Path file = folder.resolve(copy("0.2.0", "sniper/" + name));
            written.put(file, Files.readString(file));
        }

        Cli.Result battle =
                new Cli(folder.resolve("sniper")).run("battle", "sniper.toml", "sample.SittingDuck", "--rounds", "1");

        assertThat(battle.succeeded().out()).contains("mine.Sniper", "sniper-gun");
        written.forEach((file, text) -> assertThat(file).hasContent(text));
    }

    @ParameterizedTest
    @CsvSource({
        "0.1.0, surfer.memory.base64, wave-surfing main-gun guess-factor expected-score",
        "0.1.0, shield.memory.base64, bullet-shield main-gun guess-factor expected-score",
        "0.2.0, champion.memory.base64, bullet-shield ensemble expected-score"
    })
    void aKeptMemoryIsRestored(String version, String file, String parts) throws Exception {
        String memory = copy(version, file);
        new Cli(folder).write("my.toml", """
            extends = "%s"
            guns = ["ensemble", "main-gun", "anti-surfer", "guess-factor"]
            tactics = ["bullet-shield"]
            opponents."sample.Tracker".memory = "%s"
            """.formatted(copy(version, "released.toml"), memory));
        Loadout loadout = Fixtures.loadout(folder.resolve("my.toml").toString());
        assertThat(OpponentMemory.read(loadout.plan()
                                .variantFor("sample.Tracker")
                                .orElseThrow()
                                .memory())
                        .partMemories())
                .map(PartMemory::part)
                .contains(parts.split(" "));

        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB);
                TempFolder temp = new TempFolder()) {
            BattleOutcome outcome = pool.run(new BattleRequest(
                    List.of(
                            Robot.build(loadout, HardpointRobot.class, temp).entrant(),
                            Fixtures.sample("sample.Tracker").entrant()),
                    new BattleRequest.Rules(1, 800, 600, false),
                    1L,
                    false,
                    BattleRequest.Detail.SCORES));

            assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
            assertThat(outcome.robots().get(0).console()).doesNotContain("WARN", "ignored", "Exception");
        }
    }
}
