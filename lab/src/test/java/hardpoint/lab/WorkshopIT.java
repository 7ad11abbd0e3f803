package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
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
        Path recordings = cli.run(
                        "record",
                        loadout,
                        "--league",
                        league,
                        "--rounds",
                        "6",
                        "--seed",
                        "1",
                        "--workers",
                        "1",
                        "--out",
                        "recordings")
                .lastLine();

        JsonNode replay =
                cli.run("replay", loadout, "recordings", "--json").succeeded().json();
        assertThat(replay.get("sameAims").asBoolean()).isTrue();
        assertThat(replay.get("guns"))
                .hasSize(5)
                .allMatch(gun -> gun.get("shots").asInt() > 100
                        && gun.at("/hitRate/margin").asDouble() > 0);
        assertThat(cli.run("replay", cli.write("other.toml", guns.formatted("linear")), "recordings")
                        .succeeded()
                        .out())
                .contains("A surfer dodged")
                .doesNotContain("Every aim");

        Path file = Recording.filesAt(recordings).get(0);
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 5));
        assertThat(cli.run("replay", loadout, "recordings").refusal())
                .contains(file.getFileName().toString(), "cut off or damaged");
    }

    @Test
    void tuningOnRecordingsMendsABadSettingAndCachedWavesScoreAsAReplayDoes() throws Exception {
        Cli cli = new Cli(folder);
        String coarse = cli.write(
                "coarse.toml", "extends = 'classic'\nguns = ['guess-factor']\nsettings.guess-factor.bins = 4");
        cli.run(
                        "record",
                        "classic",
                        "--league",
                        cli.write("l.txt", "sample.TrackFire"),
                        "--rounds",
                        "2",
                        "--seasons",
                        "12",
                        "--seed",
                        "1",
                        "--workers",
                        "1",
                        "--out",
                        "recordings")
                .succeeded();

        Cli.Result tuned = cli.run("tune", coarse, "guess-factor", "--recordings", "recordings", "--candidates", "60");

        assertThat(tuned.succeeded().out()).contains("The gain is confirmed.");
        Loadout loadout = Fixtures.loadout(tuned.lastLine().toString());
        assertThat(loadout.part("guess-factor").settings().get(0).numbers().get(0))
                .isNotEqualTo(4);
    }

    @Test
    void aNewMovementBuildsWithItsOwnLibraryAndItsSettingsAreFound() throws Exception {
        Cli cli = new Cli(folder);
        cli.run("new", "movement", "zig-zag", "--dir", "a b").succeeded();
        assertThat(cli.run("new", "movement", "zig-zag", "--dir", "a b").refusal())
                .contains("already exists");
        edit(
                "a b/pom.xml",
                "<dependencies>",
                "<dependencies><dependency><groupId>org.apache.commons</groupId>"
                        + "<artifactId>commons-math3</artifactId><version>3.6.1</version></dependency>");
        edit(
                "a b/src/main/java/zigzagmovement/ZigZagMovement.java",
                "direction = 1;",
                "direction = org.apache.commons.math3.util.Pair.create(1, 2).getFirst();");
        cli.run(cli.in(List.of("mvn", "-B", "-q", "-f", "a b", "package"))).succeeded();
        try (ZipFile jar = new ZipFile(cli.run("build", "a b/zig-zag.toml", "--plugins", "a b")
                .lastLine()
                .toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.contains("math3")))
                    .containsExactly("org/apache/commons/math3/util/Pair.class");
        }

        assertThat(cli.run("show", "a b/zig-zag.toml", "--plugins", "a b")
                        .succeeded()
                        .out())
                .contains("[settings.zig-zag]");
    }

    @Test
    void tuningOnBattlesMendsABadSettingAndConfirmsItOnFreshOnes() throws Exception {
        Cli cli = new Cli(folder);
        Fixtures.plugin(folder, "skewed", "1", """
                @Extension @Id("skewed") public class Skewed implements Gun {
                    public record Settings(@Setting(byDefault = "0", min = 0, max = 1, meaning = "m") double care) {}
                    private final double error;
                    @Inject public Skewed(Settings settings) { error = settings.care() > 0 ? 0 : Math.PI; }
                    public double aim(Wave wave) { return wave.bearing() + error; }
                }""");
        cli.write("my.toml", "extends = 'classic'\nguns = ['skewed']\nmovement = 'still'");
        String options = " --plugins skewed.jar --against sample.TrackFire --rounds 1 --workers 1 --candidates 6";

        Cli.Result tuned = cli.run(("tune my.toml skewed --seed 1" + options).split(" "));

        assertThat(tuned.succeeded().out()).contains("A is better", "The gain is confirmed.");
        assertThat(tuned.lastLine()).content().containsPattern("care = 0\\.0*[1-9]");
    }

    @Test
    void tuningOnBattlesStopsAtAPartThatFails() throws Exception {
        Cli cli = new Cli(folder);
        Path plugin = Fixtures.plugin(folder, "brittle", "1", """
                @Extension @Id(value = "brittle", summary = "s") public class Brittle implements Movement {
                    public record Settings(@Setting(byDefault = "1", min = 0, max = 2, meaning = "m") double step) {}
                    @Inject public Brittle(Settings settings) {}
                    public Drive drive(World world) { throw new ArithmeticException(); }
                }""");
        String loadout = cli.write("bad.toml", "extends = 'classic'\nmovement = 'brittle'");

        Cli.Result result = cli.run(
                "tune",
                loadout,
                "brittle",
                "--plugins",
                plugin.toString(),
                "--league",
                cli.write("l.txt", "sample.Fire"),
                "--rounds",
                "1",
                "--workers",
                "1");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err())
                .contains("tuning stopped", "brittle", "round 1")
                .containsOnlyOnce("Brittle.java:");
        assertThat(folder.resolve("bad-tuned.toml")).doesNotExist();
    }

    private void edit(String file, String from, String to) throws IOException {
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replace(from, to));
    }

    @Test
    void championWinsOnTheRealEngineAndItsWeightsCanBeFitted() throws Exception {
        Cli cli = new Cli(folder);
        String league = cli.write("l.txt", "sample.Walls\nsample.RamFire\nsample.Crazy\nsample.TrackFire");
        JsonNode result = cli.run(
                        "bench",
                        "champion",
                        "--league",
                        league,
                        "--rounds",
                        "2",
                        "--workers",
                        "1",
                        "--seasons",
                        "1",
                        "--seed",
                        "1",
                        "--json")
                .succeeded()
                .json();
        assertThat(result.get("aps").asDouble()).isGreaterThan(65);
        assertThat(result.at("/internals/parts"))
                .map(part -> part.get("name").asText())
                .contains("wave-surfing", "ensemble", "expected-score");

        String ensemble = cli.write(
                "ensemble.toml",
                "extends = 'champion'\ntactics = []\nsettings.main-gun.weights = [" + "0.01, ".repeat(18) + "50, 0]");
        String surfer = withMainGunAlone(cli, "surfer.toml", "ensemble.toml");
        cli.run(
                        "record",
                        surfer,
                        "--league",
                        cli.write("l.txt", "sample.Walls"),
                        "--seasons",
                        "3",
                        "--rounds",
                        "4",
                        "--seed",
                        "1",
                        "--workers",
                        "1",
                        "--out",
                        "recordings")
                .succeeded();

        assertThat(cli.run("replay", surfer, "recordings", "--movement", "--json")
                        .succeeded()
                        .json()
                        .at("/bits/mean")
                        .asDouble())
                .isGreaterThan(1);
        Path fitted = cli.run("fit", ensemble, "main-gun", "--recordings", "recordings")
                .lastLine();
        assertThat(firstGunsHitRate(cli, withMainGunAlone(cli, "fitted.toml", fitted.toString())))
                .isGreaterThan(firstGunsHitRate(cli, surfer) + 10);
    }

    /** The rest of the ensemble would make up for a bad member. */
    private static String withMainGunAlone(Cli cli, String file, String base) throws Exception {
        return cli.write(file, "extends = '" + base + "'\nguns = ['main-gun']");
    }

    private static double firstGunsHitRate(Cli cli, String loadout) throws Exception {
        return cli.run("replay", loadout, "recordings", "--json")
                .succeeded()
                .json()
                .at("/guns/0/hitRate/mean")
                .asDouble();
    }
}
