package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A team that a loadout builds, on the real engine. */
class TeamLoadoutIT {
    private static final String TEAM = "extends = 'classic'\nname = 'mine.Pack'\n[team]\nsize = 3\n";

    @TempDir
    private Path folder;

    @Test
    void oneAddedTableMakesATeamThatEveryCommandTakes() throws Exception {
        Cli cli = new Cli(folder);
        cli.write("pack.toml", TEAM);
        cli.write("hardpoint.toml", "format = 1\nloadout = 'pack.toml'\nleague = 'samples'");

        JsonNode bench = cli.run("bench pack.toml --rounds 1 --seasons 1 --seed 1 --json".split(" "))
                .succeeded()
                .json();
        Path jar = cli.run("build", "pack.toml").lastLine();

        assertThat(bench.at("/opponents/0/name").asText()).isEqualTo("sampleteam.MyFirstTeam");
        assertThat(bench.at("/overall/damageDealt").asDouble()).isGreaterThan(50);
        assertThat(cli.run("history").out()).contains("@1 mine.Pack 1.0", "1200x1200");
        assertThat(cli.run("build", "@1", "--out", "again").lastLine()).hasSameBinaryContentAs(jar);
        assertThat(cli.run("check", jar.toString()).succeeded().out()).contains("3 robots", "mine.Pack 1.0,URL");
        assertThat(cli.run("why pack.toml --rounds 1 --seed 1".split(" "))
                        .succeeded()
                        .out())
                .contains("mine.Pack 1.0 scores");
        assertThat(cli.run("watch pack.toml sampleteam.MyFirstTeam --rounds 1 --seed 1".split(" "))
                        .lastLine())
                .isNotEmptyFile();
    }

    @Test
    void membersHaveLoadoutsOfTheirOwnAndAFaultInAnyOfThemIsReported() throws Exception {
        Cli cli = new Cli(folder);
        Path plugin = Fixtures.plugin(folder, "broken", "1", """
            @Extension @Id("broken") public class Broken implements Gun {
                public double aim(Wave wave) { throw new IllegalStateException("no aim"); }
            }""");
        cli.write("last.toml", "extends = 'classic'\nguns = ['broken']");
        cli.write("mixed.toml", "name = 'mine.Mixed'\nteam.members = ['classic', 'dodger', 'last.toml']");

        Cli.Result result = cli.run("battle", "mixed.toml", "--rounds", "1", "--plugins", plugin.toString());

        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.err()).contains("no aim");
    }

    @Test
    void aTeammatesForeignMessagesDoNoHarm() throws Exception {
        Cli cli = new Cli(folder);
        cli.run("build", "classic", "--out", "team").succeeded();
        cli.write("team/other/Chatty.java", """
            package other;
            public class Chatty extends robocode.TeamRobot {
                public void run() {
                    while (true) {
                        try {
                            broadcastMessage(new byte[(int) getTime()]);
                            broadcastMessage("hello");
                            broadcastMessage(null);
                        } catch (java.io.IOException refused) { }
                        execute();
                    }
                }
            }""");
        cli.write("team/other/Pair.team", "team.members=hardpoint.Classic 1.0,other.Chatty");

        String printed = cli.run(
                        "battle team/other/Pair.team sample.SittingDuck --robots team --rounds 1 --console".split(" "))
                .succeeded()
                .out();

        assertThat(printed).contains("100.00").doesNotContain("Exception", "failed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "team.size = 1|from 2 to 10 robots",
                "team.size = 2.5|a whole number",
                "team.sise = 2|did you mean",
                "team = { size = 3, members = ['classic', 'dodger'] }|give only one",
                "team.members = ['classic', 'bad.toml']|runs in a cycle"
            })
    void aBadTableIsRefusedWithItsCause(String table, String cause) throws Exception {
        Cli cli = new Cli(folder);
        cli.write("bad.toml", "extends = 'classic'\n" + table);

        assertThat(cli.run("build", "bad.toml").refusal()).containsIgnoringCase(cause);
    }
}
