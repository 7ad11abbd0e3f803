package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.lab.recording.BattleDetails;
import hardpoint.lab.recording.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every command that fights has in common, on the real engine. */
class OneRunnerIT {
    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    private Cli.Result run(String line) throws Exception {
        return cli.run((line + " --rounds 1 --workers 1").split(" "));
    }

    private String loadoutWith(String key, String source) throws IOException {
        return cli.write("my.toml", "extends = 'classic'\n" + key) + " --plugins "
                + Fixtures.plugin(folder, "mine", "1", source);
    }

    @Test
    void theClockIsRealUnlessTheUserAsksForARepeat() throws Exception {
        String ponder = loadoutWith("movement = 'ponder'", """
            @Extension @Id("ponder") public class Ponder implements Movement {
                public Drive drive(World world) {
                    if (world.time() == 5) LoggerFactory.getLogger("ponder").info("time passes: {}", world.nanoTime() != 0);
                    return Drive.STILL;
                }
            }""");
        String battle = "battle " + ponder + " sample.Fire --console";

        assertThat(run(battle).succeeded().out()).contains("time passes: true", "add --clock real --seed ");
        assertThat(run(battle + " --seed 1").succeeded().out()).contains("time passes: false");
    }

    @Test
    void aFailureEndsEveryLaterRunWithItsFaultAndShowsInHistory() throws Exception {
        String fickle = loadoutWith("guns = ['fickle']", """
            @Extension @Id("fickle") public class Fickle implements Gun {
                private final boolean broken;
                @Inject public Fickle(java.util.random.RandomGenerator random) { broken = random.nextInt(4) == 0; }
                public double aim(Wave wave) {
                    if (broken) throw new IllegalStateException("a rare fault");
                    return wave.bearing();
                }
            }""") + " ";

        Cli.Result first = run("bench " + fickle + "sample.Fire --seasons 6 --seed 1");
        Cli.Result again = run("bench " + fickle + "sample.Fire --seasons 6 --seed 1");
        Cli.Result compared = run("compare classic " + fickle + "sample.Fire --seed 1");

        assertThat(List.of(first, again, compared)).allSatisfy(result -> {
            assertThat(result.exit()).isEqualTo(3);
            assertThat(result.err()).contains("a rare fault", "round 1", "Fickle.java:6");
        });
        assertThat(again.err()).contains("not counted in an earlier run").doesNotContain("not counted:");
        assertThat(compared.out()).contains("No verdict").doesNotContain("A - B");
        assertThat(cli.run("history").succeeded().out()).containsPattern("failed in \\d more");
    }

    @Test
    void whyKeepsARobotsDataAndSpecializeAndRecordingsRefuseTo() throws Exception {
        Fixtures.robot(folder, "Counter", "1", """
            boolean remembers;
            public void run() {
                remembers = getDataFile("seen").length() > 0;
                try (var file = new robocode.RobocodeFileOutputStream(getDataFile("seen"))) { file.write(1); }
                catch (java.io.IOException problem) { out.println(problem); }
                while (true) turnGunRight(10);
            }
            public void onScannedRobot(robocode.ScannedRobotEvent event) { if (remembers) fire(3); }""");

        JsonNode why = run("why Counter.jar sample.Fire --seasons 2 --seed 1 --keep-data --json")
                .succeeded()
                .json();

        assertThat(why.at("/overall/ourSide/shots").asInt()).isPositive();
        assertThat(cli.run("why", "battles", "--keep-data").refusal()).contains("--keep-data has no use");
        assertThat(run("specialize classic sample.Fire --keep-data").exit()).isEqualTo(2);
    }

    @Test
    void whyFightsEveryOpponentThatBenchWouldAndItsFolderCanBeRead() throws Exception {
        JsonNode fought = run("why classic sample.TrackFire --against dodger --json")
                .succeeded()
                .json();

        assertThat(fought.get("opponents"))
                .map(line -> line.get("opponent").asText())
                .containsExactlyInAnyOrder("sample.TrackFire", "hardpoint.Dodger 1.0");
        assertThat(cli.run("why", "battles", "--json").succeeded().json().at("/overall/score"))
                .isEqualTo(fought.at("/overall/score"));
        cli.run("replay", "classic", "battles").succeeded();
        cli.run("report", "--recording", "battles").succeeded();
    }

    @Test
    void aDrawnTestBedIsProjectedByBenchAndTheReportAndWeighedByWhy() throws Exception {
        // Five of the six robots are in TrackFire's band, so it counts five times as much as Walls.
        cli.write(
                "rankings.json",
                Json.write(Map.of(
                                "sample.Walls",
                                80,
                                "sample.TrackFire",
                                20,
                                "a.A 1",
                                21,
                                "a.B 1",
                                22,
                                "a.C 1",
                                23,
                                "a.D 1",
                                24)
                        .entrySet()
                        .stream()
                        .map(robot -> Map.of("name", robot.getKey(), "APS", robot.getValue(), "pairings", 5))
                        .toList()));
        assertThat(cli.run("draw", "--rankings", "rankings.json").succeeded().out())
                .contains("2 of 6 robots are at hand");
        assertThat(cli.run("draw", "--rankings", "rankings.json").refusal()).contains("test-bed.txt already exists");

        JsonNode bench = run("bench sample.Crazy --league test-bed.txt --seed 1 --json")
                .succeeded()
                .json();
        JsonNode why = run("why sample.Crazy --league test-bed.txt --seed 1 --json")
                .succeeded()
                .json();

        double aps = (5 * bench.at("/opponents/0/share/mean").asDouble()
                        + bench.at("/opponents/1/share/mean").asDouble())
                / 6;
        assertThat(bench.at("/opponents/0/share")).isNotEqualTo(bench.at("/opponents/1/share"));
        assertThat(bench.at("/projection/aps/mean").asDouble()).isCloseTo(aps, within(1e-9));
        assertThat(100 - why.at("/overall/conceded").asDouble()).isCloseTo(aps, within(0.5));
        assertThat(cli.run("report").lastLine()).content().contains("Projected APS: ");
    }

    @Test
    void aLaterSeasonOfAStoreOrARecordingIsFoughtAgainByThePrintedCommand() throws Exception {
        cli.write("odd.rrc", "Odd\nPERCENT_SCORE\n1 rounds\n500\n700\n\nsample.SpinBot, sample.Crazy");
        run("bench sample.Tracker --league odd.rrc --seasons 2 --store s.db").succeeded();
        run("record sample.Crazy sample.SpinBot --seasons 2 --seed 11 --store s.db --out saved")
                .succeeded();
        Path second = Recording.filesAt(folder.resolve("saved")).get(1);

        JsonNode stored = cli.run("history", "@1", "--store", "s.db", "--json")
                .succeeded()
                .json()
                .get(1);
        BattleDetails recorded = Recording.details(second).orElseThrow();

        assertThat(stored.get("command").asText()).contains("--melee", "--field 500x700", "--season 2");
        assertThat(repeat(stored.get("command").asText()).out())
                .containsPattern("overall +1 +" + stored.get("result").asText().replace("%", ""));
        Path page = repeat(recorded.repeat().replace(" battle ", " watch ")).lastLine();
        assertThat(page)
                .hasSameTextualContentAs(cli.run("watch", second.toString(), "--out", "recorded.html")
                        .lastLine());
    }

    private Cli.Result repeat(String command) throws Exception {
        return cli.run(command.replaceFirst("hardpoint ", "").split(" ")).succeeded();
    }

    @Test
    void watchWritesItsPageWhenTheRobotCrashes() throws Exception {
        Fixtures.robot(
                folder,
                "Hasty",
                "1",
                "public void run() { execute(); throw new IllegalStateException(\"too hasty\"); }");

        Cli.Result result = run("watch Hasty.jar sample.Fire --out page.html");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).contains("too hasty");
        assertThat(folder.resolve("page.html")).isNotEmptyFile();
        assertThat(folder.resolve("hardpoint-results.db")).doesNotExist();
    }
}
