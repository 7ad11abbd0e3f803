package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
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
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users made with Hardpoint 0.1.0 keeps working. That version wrote these fixtures, so never edit them. */
class ReleasedFilesIT {
    @TempDir
    private Path folder;

    private String copy(String name) throws IOException {
        byte[] bytes = Resources.toByteArray(Resources.getResource("released-0.1.0/" + name));
        String decoded = name.replace(".base64", "");
        Files.write(
                folder.resolve(decoded),
                decoded.equals(name) ? bytes : Base64.getMimeDecoder().decode(bytes));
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
                        copy("HabitGun.java"),
                        copy("WeaveMovement.java"))))
                .succeeded();
        cli.write("my.toml", "extends = 'classic'\nguns = ['habit']\nmovement = 'weave'");

        assertThat(cli.run("battle", "my.toml", "sample.SittingDuck", "--plugins", "mine.jar", "--rounds", "1")
                        .succeeded()
                        .out())
                .containsPattern("sample.SittingDuck +1 +100.00")
                .contains("habit", "weave");
    }

    /** Equal aims also show that the loadout's lists of weights still mean the same features. */
    @Test
    void aRecordingReplaysWithTheSameAims() throws Exception {
        Cli.Result result = new Cli(folder)
                .run("replay", copy("released.toml"), copy("recording.hpr.base64"), "--json")
                .succeeded();

        assertThat(result.json().get("sameAims").asBoolean()).isTrue();
        assertThat(result.json().at("/guns/0/shots").asInt()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"surfer.memory.base64,wave-surfing", "shield.memory.base64,bullet-shield"})
    void aLoadoutWithListsOfWeightsBuildsAndRestoresAKeptMemory(String file, String part) throws Exception {
        String memory = copy(file);
        new Cli(folder).write("my.toml", """
            extends = "%s"
            tactics = ["bullet-shield"]
            opponents."sample.Tracker".memory = "%s"
            """.formatted(copy("released.toml"), memory));
        Loadout loadout = Fixtures.loadout(folder.resolve("my.toml").toString());
        assertThat(OpponentMemory.read(loadout.plan()
                                .variantFor("sample.Tracker")
                                .orElseThrow()
                                .memory())
                        .partMemories())
                .map(PartMemory::part)
                .contains(part, "main-gun", "guess-factor", "expected-score");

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
