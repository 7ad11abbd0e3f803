package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportIT {
    private static final String HOSTILE = "</script><img/src=x/onerror=document.title=1>";

    @TempDir
    private static Path folder;

    private static Cli cli;
    private static Path page;

    /** The runs, latest first: an interrupted comparison with no date, a melee, and a finished comparison. */
    @BeforeAll
    static void writeReport() throws Exception {
        cli = new Cli(folder);
        Fixtures.robot(folder, "Rogue", HOSTILE, "");
        cli.write("l.rrc", "=1+1<b>\nPERCENT_SCORE\n1\nsample.TrackFire\nRogue.jar");
        cli.write("melee.txt", "sample.Walls, sample.Fire");
        cli.write("two.txt", "sample.TrackFire\nsample.Fire");
        cli.write("still.toml", "extends = 'classic'\nmovement = 'still'");
        play("compare classic sample.SittingDuck --league l.rrc --max-battles 24");
        play("bench classic --league melee.txt --seasons 1 --rounds 1");
        play("record still.toml --league two.txt --rounds 3 --out saved");
        try (Store store = new Store(folder.resolve("hardpoint-results.db"))) {
            Run compared = store.latestRuns(2).get(1);
            store.remember(new Run("interrupted", compared.scoring(), Lists.reverse(compared.sides()), null, null));
        }
        page = cli.run("report", "--recording", "saved", "--csv", "results.csv").lastLine();
    }

    private static void play(String command) throws Exception {
        cli.run((command + " --seed 1 --workers 1").split(" ")).succeeded();
    }

    @Test
    void namesStayTextInThePageAndTheCsv() throws Exception {
        assertThat(page).content().doesNotContain(HOSTILE, "1+1<b>");
        assertThat(WatchIT.dataOf(page).at("/runs/2/rows/1/name").asText()).isEqualTo("fixture.Rogue " + HOSTILE);
        assertThat(folder.resolve("results.csv")).content().contains(",'=1+1<b>,fixture.Rogue " + HOSTILE + ",");
    }

    @Test
    void aComparisonHasEachDifferenceAndIsMarkedIfItWasInterrupted() throws Exception {
        JsonNode runs = WatchIT.dataOf(page).get("runs");

        assertThat(runs).extracting(run -> run.get("unfinished").asBoolean()).containsExactly(true, false, false);
        assertThat(runs).extracting(run -> run.hasNonNull("started")).containsExactly(false, true, true);
        JsonNode row = runs.at("/2/rows/0");
        assertThat(row.at("/difference/mean").asDouble())
                .isPositive()
                .isEqualTo(row.at("/sides/0/score/mean").asDouble()
                        - row.at("/sides/1/score/mean").asDouble());
    }

    @Test
    void aShieldsThinProfileIsExplained() throws Exception {
        cli.write("one.txt", "sample.TrackFire");
        play("record shielder --league one.txt --rounds 1 --out shielded");

        JsonNode report = WatchIT.dataOf(cli.run("report", "--recording", "shielded", "--out", "shield.html")
                .lastLine());

        assertThat(report.at("/profile/note").asText()).containsPattern("bullet shield, aimed \\d+ of the \\d+ shots");
    }

    @Test
    void otherGunsRunOverARecordingOfTheFirstRelease() throws Exception {
        String old = WatchIT.releasedRecording(folder).toString();

        JsonNode report = WatchIT.dataOf(cli.run(
                        "report",
                        "--recording",
                        old,
                        "--round",
                        "1",
                        "--loadout",
                        "classic",
                        "--runs",
                        "0",
                        "--out",
                        "old.html")
                .lastLine());

        assertThat(report.at("/profile/aims").findValuesAsText("gun")).contains("neural-pair");
        assertThat(report.at("/battles/0/data/guns"))
                .extracting(JsonNode::asText)
                .contains("neural-pair");
        assertThat(report.at("/notes/0").asText()).contains("format 1");
    }

    @Test
    @Browser.Needed
    void whySetsTwoRobotsSideBySide() throws Exception {
        play("record sample.SittingDuck --league two.txt --rounds 1 --out duck");
        Cli.Result why =
                cli.run("why", "saved", "duck", "--json", "--html", "why.html").succeeded();
        double a = why.json().at("/a/overall/conceded").asDouble();

        try (Browser browser = new Browser()) {
            browser.open(folder.resolve("why.html"), "");

            assertThat(browser.text(".verdict"))
                    .startsWith(String.format(Locale.ROOT, "A conceded %.2f APS and B 100.00.", a));
            assertThat(browser.texts(".why h2")).hasSize(2);
            assertThat(browser.text(".clock")).startsWith("Round ");
            assertThat(browser.errors()).isEmpty();
        }
    }

    @Test
    @Browser.Needed
    void everySectionIsDrawnAndACauseLeadsToItsTurn() {
        try (Browser browser = new Browser()) {
            browser.open(page, "");

            assertThat(browser.text(".run .note")).startsWith("Unfinished");
            assertThat(browser.texts(".run time")).hasSize(2).allMatch(date -> date.matches(".*\\d{4}.*"));
            assertThat(browser.text(".run thead")).containsSubsequence("A − B points", "A %", "B %");
            assertThat(browser.text(".run:nth-child(2)"))
                    .contains("Damage dealt energy a round", "Melee standings", "Guns by opponent");
            assertThat(browser.text(".run:nth-child(3)")).contains(HOSTILE);
            browser.await("document.querySelector('.profile svg')?.textContent.includes('neural-pair')");
            browser.awaitClock("Round 3, turn 0 ");

            browser.find(".why .link").click();
            browser.await("document.querySelector('.why svg')");
            assertThat(browser.text(".causes li")).contains("still");
            for (String opponent : new String[] {"2", "3"}) {
                browser.find(".why option:nth-child(" + opponent + ")").click();
                String link = browser.text(".causes .moment");
                browser.find(".causes .moment").click();
                browser.awaitClock(link.replace("Watch r", "R") + " ");
                assertThat(browser.text(".standings"))
                        .contains(browser.find(".why option:checked").getText());
            }

            browser.driver.executeScript("for (const each of document.querySelectorAll('details')) each.open = true");
            browser.await("[...document.querySelectorAll('.chart')].every((chart) => chart.querySelector('svg'))");
            browser.assertFitsAPhoneAndIsLegibleInBothThemes();
            assertThat(browser.driver.getTitle()).isEqualTo("Hardpoint report");
            assertThat(browser.errors()).isEmpty();
        }
    }
}
