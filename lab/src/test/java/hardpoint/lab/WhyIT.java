package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.text.WhyDifferenceText;
import hardpoint.lab.why.Explainer;
import hardpoint.lab.why.Explanation;
import hardpoint.plan.Plan;
import hardpoint.worker.log.BattleLog;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyIT {
    @TempDir
    private static Path folder;

    private static Cli cli;

    @BeforeAll
    static void plantFaults() throws Exception {
        cli = new Cli(folder);
        PlantedFaults.plugin(folder);
        String surfer = """
                extends = "surfer"
                name = "test.Surfer"
                settings.wave-surfing = { budget = 100000, distance = 500 }
                """;
        cli.write("bias.toml", surfer + "guns = [\"alpha\"]");
        cli.write("walls.toml", surfer + "movement = \"bravo\"");
        cli.write("one-way.toml", surfer + "movement = \"charlie\"");
        cli.write("power.toml", surfer + "power = \"fixed\"\nsettings.fixed.power = 3.0");
        cli.write("still.toml", surfer + "tactics = [\"delta\"]");
        cli.write("surfer.toml", surfer);
        cli.write("plain-surfer.toml", surfer + "guns = [\"guess-factor\"]");
        for (String gun : List.of("head-on", "linear", "circular", "guess-factor", "random")) {
            cli.write(
                    gun + ".toml",
                    "extends = \"dodger\"\nname = \"test." + gun.replace("-", "") + "\"\nguns = [\"" + gun + "\"]");
        }
    }

    private static Cli.Result why(String line) throws Exception {
        return cli.run(("why " + line + " --plugins planted.jar --seed 1 --workers 1").split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "bias.toml, guess-factor.toml, GUN_BIAS, alpha",
        "walls.toml, guess-factor.toml, HUGS_WALLS, bravo",
        "one-way.toml, guess-factor.toml, NEVER_REVERSES, charlie",
        "power.toml, plain-surfer.toml, POWER_TOO_HIGH, ''",
        "still.toml, sample.Tracker, SITS_STILL, delta"
    })
    void putsAPlantedFaultFirst(String robot, String enemy, String kind, String part) throws Exception {
        JsonNode cause = why(robot + " --against " + enemy + " --rounds 8 --json --out " + kind)
                .succeeded()
                .json()
                .at("/overall/causes/0");

        assertThat(cause.path("kind").asText()).isEqualTo(kind);
        assertThat(cause.path("part").asText()).isEqualTo(part);
        assertThat(folder.resolve(cause.at("/example/recording").asText())).exists();
    }

    @Test
    void aShieldThatCreepsSitsStillAndIsNotSaidToKeepGoing() throws Exception {
        cli.write("stubborn.toml", "extends = 'shielder'\nsettings.bullet-shield = { stake = 200, surprises = 10 }");
        cli.write("scatter.toml", "extends = 'surfer'\nname = 'test.Enemy'");

        JsonNode causes = why("stubborn.toml --against scatter.toml --rounds 1 --json")
                .succeeded()
                .json()
                .at("/overall/causes");

        assertThat(causes.findValuesAsText("name"))
                .contains("bullet-shield sits still")
                .doesNotContain("bullet-shield never reverses");
    }

    @Test
    void aSurfersHitsAreDividedByWhatItBelievedAndARandomGunsAreMostlyUnavoidable() throws Exception {
        JsonNode breakdowns = why("surfer.toml --against random.toml --rounds 15 --json")
                .succeeded()
                .json()
                .at("/overall/breakdowns");
        JsonNode surfed = breakdowns.at("/DRIVER/0");

        for (String breakdown : List.of("LATERAL_SPEED", "BELIEF", "DANGER_MODEL", "AVOIDABLE")) {
            assertThat(breakdowns.path(breakdown).findValues("points").stream()
                            .mapToDouble(JsonNode::asDouble)
                            .sum())
                    .as(breakdown)
                    .isCloseTo(surfed.path("points").asDouble(), withinPercentage(15));
        }
        assertThat(breakdowns.at("/DANGER_MODEL/0/name").asText()).isEqualTo("uniform");
        assertThat(breakdowns.at("/AVOIDABLE/0/name").asText()).startsWith("at random");
    }

    @Test
    void tellsHowTheEnemyAims() throws Exception {
        JsonNode json =
                why("one-way.toml --against head-on.toml --against linear.toml --against circular.toml --rounds 2 --json")
                        .succeeded()
                        .json();

        Map<String, String> styles = new HashMap<>();
        json.path("opponents")
                .forEach(account -> styles.put(
                        Plan.bareName(account.path("opponent").asText()),
                        account.at("/enemyAim/style").asText()));
        assertThat(styles)
                .isEqualTo(Map.of("test.headon", "HEAD_ON", "test.linear", "LINEAR", "test.circular", "CIRCULAR"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "duel  | dodger      | sample.RamFire",
                "melee | dodger      | sample.RamFire, sample.SpinBot, sample.Walls",
                "plain | sample.Fire | sample.RamFire"
            })
    void thePartsAddUpToTheEnginesScore(String name, String robot, String opponents) throws Exception {
        String battle = robot + " --league " + cli.write(name + ".txt", opponents) + " --rounds 3 --json";
        JsonNode account = why(battle + " --out " + name).succeeded().json().at("/opponents/0");
        JsonNode engine = cli.run(
                        ("bench " + battle + " --seed 1 --workers 1 --seasons 1 --store " + name + ".db").split(" "))
                .succeeded()
                .json();

        // The engine rounds each score to a whole number.
        double conceded = 100 - engine.path("aps").asDouble();
        assertThat(conceded).isGreaterThan(1);
        assertThat(sum(account, "SCORE", "aps")).isCloseTo(conceded, within(0.15));
        assertThat(sum(account, "ROUNDS", "aps")).isCloseTo(sum(account, "SCORE", "aps"), within(1e-9));
        BattleLog log = Recording.details(recordingIn(name)).orElseThrow().log();
        double theirs = Stream.of(1, 2, 3).mapToDouble(log::score).sum();
        assertThat(sum(account, "SCORE", "points")).isCloseTo(theirs, within(1e-6));
        double damage = engine.at("/overall/damageTaken").asDouble() * 3;
        for (String breakdown : List.of("DRIVER", "RANGE", "WALL_DISTANCE")) {
            assertThat(sum(account, breakdown, "points")).isCloseTo(damage, within(1.5));
        }
        assertThat(account.at("/breakdowns/SCORE").findValuesAsText("name").contains("bullet damage to others"))
                .isEqualTo(name.equals("melee"));
    }

    @Test
    void showsHandoversCountersAndWhereToLook() throws Exception {
        String text = why("still.toml --against sample.Tracker --rounds 8 --out SITS_STILL")
                .succeeded()
                .out();

        assertThat(text.replaceAll("\\s+", " "))
                .containsPattern("\\d+ x wave-surfing to delta, in round 1, turn \\d+ against sample.Tracker: the enemy"
                        + " is near")
                .contains("delta: turns held")
                .containsPattern("hardpoint watch \\S+\\.hpr --at \\d+:\\d+");
    }

    @Test
    void setsTwoRobotsSideBySide() throws Exception {
        StringWriter text = new StringWriter();
        new WhyDifferenceText(
                        explain("one-way.toml", "NEVER_REVERSES"),
                        explain("walls.toml", "HUGS_WALLS"),
                        new PrintWriter(text))
                .print("A", "B");

        assertThat(text.toString().replaceAll("\\s+", " "))
                .containsPattern("A loses more here. About \\S+ APS goes because charlie never reverses")
                .containsPattern("B loses more here. About \\S+ APS goes because bravo hugs the walls");
    }

    /** The planted faults' battles are fought once, by whichever test comes first. */
    private static Explanation explain(String robot, String out) throws Exception {
        why(robot + " --against guess-factor.toml --rounds 8 --out " + out).succeeded();
        return ShortRecordings.withTasks(
                tasks -> Explainer.explain(Recording.filesAt(folder.resolve(out)), Fixtures.shipped(), tasks));
    }

    @Test
    void readsTheRecordingsOfOneBuildOnly() throws Exception {
        String fought = why("walls.toml --against guess-factor.toml --rounds 8 --json --out HUGS_WALLS")
                .succeeded()
                .out();
        explain("one-way.toml", "NEVER_REVERSES");

        String one = folder.relativize(recordingIn("HUGS_WALLS")).toString();
        assertThat(cli.run("why", one, "--json").succeeded().out()).isEqualTo(fought);
        assertThat(cli.run("why", one, recordingIn("NEVER_REVERSES").toString()).refusal())
                .contains("two builds of one");
    }

    private static Path recordingIn(String name) {
        return Recording.filesAt(folder.resolve(name)).get(0);
    }

    private static double sum(JsonNode account, String breakdown, String field) {
        return account.path("breakdowns").path(breakdown).findValues(field).stream()
                .mapToDouble(JsonNode::asDouble)
                .sum();
    }
}
