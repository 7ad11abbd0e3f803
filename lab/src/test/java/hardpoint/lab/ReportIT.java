package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class ReportIT {
    private static final String HOSTILE = "</script><img/src=x/onerror=document.title=1>";

    @TempDir
    private static Path folder;

    private static Path page;

    @BeforeAll
    static void writeReport() throws Exception {
        Cli cli = new Cli(folder);
        Fixtures.robot(folder, "Rogue", HOSTILE, "");
        String league = cli.write("l.rrc", "=1+1<b>\nPERCENT_SCORE\n3\nsample.TrackFire\nRogue.jar");
        cli.run("compare", "classic", "sample.Fire", "--league", league, "--max-battles", "100")
                .succeeded();
        cli.run("record", "classic", "--league", cli.write("l.txt", "sample.Walls"), "--rounds", "3", "--out", "tapes")
                .succeeded();
        page = cli.run("report", "--recording", "tapes", "--csv", "results.csv").lastLine();
    }

    @Test
    void namesStayTextInThePageAndTheCsv() {
        assertThat(page).content().contains("&lt;/script&gt;&lt;img").doesNotContain(HOSTILE, "1+1<b>");
        assertThat(folder.resolve("results.csv")).content().contains(",'=1+1<b>,fixture.Rogue " + HOSTILE + ",");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "CHROMIUM", matches = ".+")
    void theChartsAndThePlayerRenderInABrowser() throws Exception {
        Cli cli = new Cli(folder);
        List<String> command = new ArrayList<>(List.of(
                System.getenv("CHROMIUM"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--enable-logging=stderr",
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }

        Cli.Result browser = cli.run(cli.in(command)).succeeded();

        String dom = browser.out().replaceAll("(?s)<script>.*?</script>", "");
        assertThat(browser.err()).doesNotContain("Uncaught", "Content Security Policy");
        assertThat(dom.split("<svg", -1))
                .as("scores, ratings, turn times and the profile")
                .hasSize(1 + 4);
        assertThat(dom)
                .contains(
                        "<title>Hardpoint report</title>",
                        ">neural-pair</text>",
                        ">turn 90</output>",
                        "A is better than B");
    }
}
