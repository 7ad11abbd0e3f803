package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryIT {
    private static final String QUICK = " --league duel.txt --rounds 1 --workers 1";

    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void writeLeague() {
        cli = new Cli(folder);
        cli.write("duel.txt", "sample.Fire");
    }

    private Cli.Result run(String line) throws Exception {
        return cli.run(line.split(" "));
    }

    private String git(String line) throws Exception {
        List<String> command = Stream.of(
                        ("git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false " + line)
                                .split(" "))
                .toList();
        return cli.run(cli.in(command)).succeeded().out().strip();
    }

    private void editGun(String gun) {
        cli.write("bot.toml", "extends = 'classic'\nname = 'mine.Bot'\nguns = ['" + gun + "']");
    }

    @Test
    void versionsOfOneNameOutliveTheirSources() throws Exception {
        assertThat(run("compare").refusal()).contains("keeps no robot yet");
        editGun("head-on");
        git("init -q");
        git("add bot.toml");
        git("commit -qm first");
        Path first = run("build bot.toml --out first").lastLine();
        assertThat(run("compare bot.toml").refusal()).contains("no other version", "mine.Bot 1.0 @1");
        editGun("linear");

        String compared =
                run("compare bot.toml --max-battles 4" + QUICK).succeeded().out();
        assertThat(compared).startsWith("A is bot.toml (mine.Bot 1.0 @2), B is mine.Bot 1.0 @1");
        Files.delete(folder.resolve("bot.toml"));

        assertThat(run("compare --max-battles 4" + QUICK).succeeded().out())
                .startsWith("A is mine.Bot 1.0 @2, B is mine.Bot 1.0 @1");
        assertThat(run("build @1").lastLine()).hasFileName("mine.Bot_1.0.jar").hasSameBinaryContentAs(first);
        assertThat(run("show @2").succeeded().out()).contains("linear").doesNotContain("extends");
        assertThat(run("build @3").refusal()).contains("no version @3", "the highest is @2");
        JsonNode history = run("history --json").succeeded().json();
        assertThat(history.at("/versions/1/commit").asText()).isEqualTo(git("rev-parse HEAD"));
        assertThat(history.get("versions").findValuesAsText("dirty")).containsExactly("true", "false");
        assertThat(history.at("/versions/0/codeSize").asInt()).isGreaterThan(1500);
        assertThat(history.get("leagues")).hasSize(1);
        assertThat(history.at("/leagues/0").findValuesAsText("reference")).containsExactly("@2", "@1");
        assertThat(history.at("/leagues/0").findValuesAsText("battles")).containsExactly("2", "2");
        run("report --csv results.csv").succeeded();
        assertThat(folder.resolve("results.csv")).content().contains("mine.Bot 1.0 @1", "mine.Bot 1.0 @2");
        assertThat(compared.lines()).allMatch(line -> line.length() <= 80).noneMatch(line -> line.contains("\033"));
    }

    @Test
    void theFirstEditOfANewProjectIsComparedWithNoStepBetween() throws Exception {
        run("new project sniper --author Me").succeeded();
        Path project = folder.resolve("sniper");
        Cli inside = new Cli(project);
        Path gun;
        try (Stream<Path> files = Files.walk(project.resolve("src/main"))) {
            gun = files.filter(file -> file.toString().endsWith("Gun.java"))
                    .findFirst()
                    .orElseThrow();
        }
        Files.writeString(
                gun, Files.readString(gun).replaceFirst("(double aim.*\\{)", "$1 if (wave.distance() < 1) return 0;"));

        assertThat(inside.run("compare --against sample.Fire --rounds 1 --max-battles 4 --workers 1".split(" "))
                        .succeeded()
                        .out())
                .containsPattern("^A is .* @2\\), B is .* @1");
        assertThat(inside.run("battle @1 @2 --rounds 1 --workers 1".split(" "))
                        .succeeded()
                        .out())
                .contains("This robot is @1");
        assertThat(inside.run("check").succeeded().out()).contains("by Me");
    }

    @Test
    void aClassFolderIsKeptAndMergedAndUnlikeScoresStayApart() throws Exception {
        Path classes = Fixtures.classes(
                folder, "public class Spin extends robocode.Robot { public void run() { while (true) turnLeft(9); } }");
        cli.write("other/duel.txt", "sample.Corners");
        String bench = " --seasons 1 --workers 1 --store shard.db --rounds ";
        run("bench " + folder.relativize(classes) + bench + "1 --league duel.txt")
                .succeeded();
        Files.delete(classes.resolve("fixture/Spin.class"));
        run("bench @1" + bench + "2 --league duel.txt").succeeded();
        run("bench @1" + bench + "1 --league other/duel.txt").succeeded();

        JsonNode leagues = run("history --json --store shard.db").json().get("leagues");
        assertThat(leagues.findValuesAsText("league")).containsExactly("duel", "duel #2", "duel #3");
        assertThat(leagues.findValuesAsText("battles")).containsExactly("1", "1", "1");

        run("merge shard.db").succeeded();
        assertThat(run("build @1").lastLine())
                .hasSameBinaryContentAs(
                        run("build @1 --store shard.db --out shard").lastLine());
        assertThat(run("history").succeeded().out()).containsPattern("@1 fixture.Spin +1 +\\d+\\.\\d\\d");
    }
}
