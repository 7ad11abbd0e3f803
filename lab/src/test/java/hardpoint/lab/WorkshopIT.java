package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.replay.Hits;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.replay.Tape;
import hardpoint.plan.Wiring;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkshopIT {
    @TempDir
    private Path folder;

    @Test
    void aReplayGivesTheAimsOfTheBattleAndRefusesADamagedFile() throws Exception {
        Cli cli = new Cli(folder);
        String guns = "extends = 'classic'\nguns = ['%s', 'random', 'knn', 'pattern-matcher', 'circular']";
        String loadout = cli.write("all.toml", guns.formatted("neural-pair"));
        String league = cli.write("l.txt", "sample.Crazy\nsample.RamFire\nsample.Walls, sample.SpinBot, sample.Fire");
        Path tapes = cli.run("record", loadout, "--league", league, "--rounds", "6", "--out", "tapes")
                .lastLine();

        JsonNode replay =
                cli.run("replay", loadout, "tapes", "--json").succeeded().json();
        assertThat(replay.get("sameAims").asBoolean()).isTrue();
        assertThat(replay.get("guns"))
                .hasSize(5)
                .allMatch(gun -> gun.get("shots").asInt() > 100
                        && gun.at("/hitRate/margin").asDouble() > 0);
        assertThat(cli.run("replay", cli.write("other.toml", guns.formatted("linear")), "tapes")
                        .succeeded()
                        .out())
                .contains("A surfer dodged")
                .doesNotContain("Every aim");

        Path file = Recording.filesAt(tapes).get(0);
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 5));
        assertThat(cli.run("replay", loadout, "tapes").refusal())
                .contains(file.getFileName().toString(), "cut off or damaged");
    }

    @Test
    void tuningOnRecordingsMendsABadSettingAndATapeScoresAsAReplayDoes() throws Exception {
        Cli cli = new Cli(folder);
        String coarse = cli.write(
                "coarse.toml", "extends = 'classic'\nguns = ['guess-factor']\nsettings.guess-factor.bins = 4");
        Path tapes = cli.run(
                        "record",
                        "classic",
                        "--league",
                        cli.write("l.txt", "sample.Corners\nsample.TrackFire\nsample.Fire"),
                        "--rounds",
                        "10",
                        "--out",
                        "tapes")
                .lastLine();

        Cli.Result tuned = cli.run("tune", coarse, "guess-factor", "--recordings", "tapes", "--candidates", "60");

        assertThat(tuned.succeeded().out()).contains("The gain is confirmed.");
        Loadout loadout = Fixtures.loadout(tuned.lastLine().toString());
        assertThat(loadout.part("guess-factor").settings().get(0).numbers().get(0))
                .isNotEqualTo(4);
        Wiring wiring = new GeneratedWiring(loadout.extensions()).load().get();
        List<Hits> byTape = Recording.filesAt(tapes).stream()
                .flatMap(file -> Tape.cut(Recording.read(file)).stream())
                .map(tape -> tape.play(wiring, loadout.part("guess-factor")))
                .toList();
        assertThat(cli.run("replay", tuned.lastLine().toString(), "tapes", "--json")
                        .json()
                        .at("/guns/0/hitRate/mean")
                        .asDouble())
                .isCloseTo(Hits.rate(byTape).mean(), within(1e-9));
    }

    @Test
    void aNewMovementBuildsAndIsTunedOnBattles() throws Exception {
        Cli cli = new Cli(folder);
        cli.run("new", "movement", "zig-zag", "--dir", "a b").succeeded();
        assertThat(cli.run("new", "movement", "zig-zag", "--dir", "a b").refusal())
                .contains("already exists");
        assertThat(cli.run("plugins", "--plugins", "a b").refusal()).contains("run mvn package");
        cli.run(cli.in(List.of("mvn", "-B", "-q", "-f", "a b", "package"))).succeeded();

        Cli.Result tuned = cli.run(
                "tune",
                "a b/zig-zag.toml",
                "zig-zag",
                "--plugins",
                "a b",
                "--league",
                cli.write("l.txt", "sample.TrackFire"),
                "--rounds",
                "1",
                "--candidates",
                "6");

        assertThat(tuned.succeeded().out()).contains("on 20 fresh battles each");
        assertThat(cli.run("show", tuned.lastLine().toString(), "--plugins", "a b")
                        .succeeded()
                        .out())
                .contains("[settings.zig-zag]");
    }

    @Test
    void theTutorialsCommandsRun() throws Exception {
        Cli cli = new Cli(folder);
        String script = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Cli.HOME.resolve("docs/tutorial.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());

        Cli.Result result = cli.run(cli.in(List.of("sh", "-e", "-c", script))).succeeded();

        assertThat(result.out()).contains("The gain is", "A is better than B");
    }
}
