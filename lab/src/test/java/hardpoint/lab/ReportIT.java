package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ReportIT {
    private static final String HOSTILE = "</script><img/src=x/onerror=document.title=1>";

    private static final String BENCH = ".run:nth-child(2)";
    private static final String SHIFTY = """
            public void run() {
                while (true) {
                    if (getRoundNum() >= 2) {
                        setAhead(100);
                        setTurnRight(4);
                    }
                    execute();
                }
            }""";

    @RegisterExtension
    private static Browser browser = new Browser();

    @TempDir
    private static Path folder;

    private static Cli cli;
    private static Path page;
    private static String benchText;

    /** The runs, latest first: an interrupted comparison with no date, a bench, and a decided comparison. */
    @BeforeAll
    static void writeReport() throws Exception {
        cli = new Cli(folder);
        Fixtures.robot(folder, "Rogue", HOSTILE, "");
        Fixtures.robot(folder, "Shifty", "1", SHIFTY);
        cli.write("l.rrc", "=1+1<b>\nPERCENT_SCORE\n1\nRogue.jar");
        cli.write("mixed.txt", "sample.SittingDuck\nShifty.jar\nsample.Walls, sample.Fire");
        cli.write("two.txt", "sample.TrackFire\nsample.Fire");
        cli.write("simple.toml", "extends = 'classic'\nguns = ['head-on', 'circular']");
        cli.write("still.toml", "extends = 'classic'\nmovement = 'still'");
        play("record still.toml --league two.txt --rounds 3 --out saved");
        play("record shielder sample.TrackFire --rounds 1 --out shielded");
        play("compare sample.TrackFire sample.SittingDuck --league l.rrc --margin 5");
        benchText = play("bench simple.toml --league mixed.txt --seasons 1 --rounds 5");
        try (Store store = new Store(folder.resolve("hardpoint-results.db"))) {
            Run compared = store.latestRuns(2).get(1);
            store.remember(
                    new Run("interrupted", compared.scoring(), Lists.reverse(compared.sides()), null, null, null));
        }
        page = cli.run("report", "--runs", "3", "--recording", "saved", "--csv", "results.csv")
                .lastLine();
    }

    private static String play(String command) throws Exception {
        return cli.run((command + " --seed 1 --workers 1").split(" "))
                .succeeded()
                .out();
    }

    @Test
    void namesStayTextInThePageAndTheCsv() throws Exception {
        assertThat(page).content().doesNotContain(HOSTILE, "1+1<b>");
        assertThat(WatchIT.dataOf(page).at("/runs/2/rows/0/name").asText()).isEqualTo("fixture.Rogue " + HOSTILE);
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
    @Browser.Needed
    void aShieldsThinProfileIsExplained() throws Exception {
        browser.open(
                cli.run("report", "--runs", "0", "--recording", "shielded", "--out", "shield.html")
                        .lastLine(),
                "");

        assertThat(browser.text(".profile .note")).containsPattern("bullet shield, aimed \\d+ of the \\d+ shots");
    }

    @Test
    void otherGunsRunOverARecordingOfTheFirstRelease() throws Exception {
        WatchIT.releasedRecording(folder);

        JsonNode report = WatchIT.dataOf(
                cli.run("report --recording old.hpr --round 1 --loadout classic --runs 0 --out old.html".split(" "))
                        .lastLine());

        assertThat(report.at("/profile/aims").fieldNames()).toIterable().contains("neural-pair");
        assertThat(report.at("/battlesByRecording/old.hpr/guns"))
                .extracting(JsonNode::asText)
                .contains("neural-pair");
        assertThat(report.at("/notes/0").asText()).contains("format 1");
    }

    @Test
    @Browser.Needed
    void whySetsTwoRobotsSideBySide() throws Exception {
        JsonNode why = cli.run("why", "saved", "--beside", "shielded", "--json", "--html", "why.html")
                .succeeded()
                .json();
        double a = why.at("/a/overall/conceded").asDouble();
        double b = why.at("/b/overall/conceded").asDouble();

        browser.open(folder.resolve("why.html"), "");

        assertThat(browser.text(".verdict"))
                .startsWith(String.format(Locale.ROOT, "A conceded %.2f APS and B %.2f.", a, b));
        assertThat(browser.text("main > section"))
                .contains("sits still", "sample.TrackFire")
                .doesNotContain("sample.Fire");
        assertThat(browser.texts(".why h2")).map(title -> title.substring(0, 6)).containsExactly("A: Why", "B: Why");
        assertThat(browser.text(".clock")).startsWith("Round ");
    }

    @Test
    @Browser.Needed
    void aDecidedComparisonHasItsVerdictAndAnUnfinishedOneHasNone() {
        browser.open(page, "");

        assertThat(browser.text(".run .note")).startsWith("Unfinished");
        assertThat(browser.texts(".run:nth-child(1) .verdict")).isEmpty();
        assertThat(browser.texts(".run time")).hasSize(2).allMatch(date -> date.matches(".*\\d{4}.*"));
        assertThat(browser.text(".run:nth-child(3) .verdict")).contains("better");
        assertThat(browser.text(".run:nth-child(3) thead")).containsSubsequence("A − B points", "A %", "B %");
        assertThat(browser.text(".run:nth-child(3) .overall .good")).startsWith("+");
        assertThat(browser.text(".run:nth-child(3)")).contains(HOSTILE);
        assertThat(browser.driver().getTitle()).isEqualTo("Hardpoint report");
    }

    @Test
    @Browser.Needed
    void aBenchHasItsWorstOpponentFirstAndTheGunFiguresOfTheTerminal() {
        browser.open(page, "");

        assertThat(browser.text(BENCH + " tbody th")).isEqualTo("sample.Walls, sample.Fire lowest score");
        assertThat(browser.text(BENCH)).contains("Damage dealt energy a round", "Melee standings", "Pairwise share");
        List<String> ratings = Pattern.compile("\\*?\\d+\\.\\d")
                .matcher(StringUtils.substringBetween(benchText, "Virtual guns", "\n\n"))
                .results()
                .map(figure -> figure.group().replace('*', '★'))
                .toList();
        assertThat(browser.texts(BENCH + " tr:has(.shaded) > :nth-child(n + 3)"))
                .map(cell -> cell.split(" ")[0])
                .hasSize(9)
                .isEqualTo(ratings);
    }

    @Test
    @Browser.Needed
    void theScoreboardSaysWhenItSwitchedGunsAndAReloadKeepsTheOpponent() {
        browser.open(page, "");
        browser.choose(BENCH + " select", "fixture.Shifty 1");

        assertThat(browser.text(".scoreboard"))
                .containsPattern("ended on circular.*head-on after round 1, switched to circular in round [345]");

        browser.choose(BENCH + " select", "sample.SittingDuck");
        browser.reload();
        assertThat(browser.text(".scoreboard")).contains("ended on head-on", "1 battle: head-on after every round");
    }

    @Test
    @Browser.Needed
    void oneSlowTurnHasABarAndAWideIntervalLeavesRoomForASmallGain() {
        browser.open(page, "");

        browser.run("""
                const { turnTimesChart } = await import('page/report/internals.js');
                const { intervalColumn, table } = await import('page/report/tables.js');
                const rows = [{ mean: 0, low: -84, high: 84 }, { mean: 6, low: 5, high: 7 }];
                const gains = table([['', '', () => ''], intervalColumn(rows, (row) => row, [0])], rows);
                document.querySelector('main').replaceChildren(turnTimesChart({ turnTimes: [0, 90000, 0, 1, 0] }), gains);
                """);

        browser.await("[...document.querySelectorAll('.chart path[fill=\"#0b62b8\"]')]"
                + ".filter((bar) => bar.getBBox().height > 20).length === 2");
        assertThat(browser.text(".slowest")).isEqualTo("The slowest: 1 turn of 4 to 8 µs.");
        assertThat(browser.text(".scale")).isEqualTo("−4 11");
    }

    @Test
    @Browser.Needed
    void aCauseLeadsToItsShotAndTheOpponentOutlastsAReload() {
        browser.open(page, "");

        assertThat(browser.text(".why")).contains("APS is average percentage score");
        browser.await("document.querySelector('.profile svg')?.textContent.includes('neural-pair')");
        browser.awaitClock("Round 3, turn 0 ");
        for (String opponent : List.of("sample.Fire", "sample.TrackFire")) {
            browser.choose(".why select", opponent);
            assertThat(browser.text(".causes li")).contains("still");
            String link = browser.text(".causes .moment");
            browser.find(".causes .moment").click();
            browser.awaitClock(link.replace("Watch r", "R") + " ");
            assertThat(browser.text(".standings")).contains(opponent);
            assertThat(browser.text(".highlight"))
                    .containsSubsequence("Fire fires the shot", "It hits Classic on turn");
        }
        browser.reload();
        assertThat(browser.find(".why option:checked").getText()).isEqualTo("sample.TrackFire");
    }

    @Test
    @Browser.Needed
    void aPhoneShowsTheCauseOfATappedOpponentAndWholeWordsAndSaysWhereThereAreMoreColumns() {
        browser.open(page, "");
        browser.run("for (const each of document.querySelectorAll('details')) each.open = true");
        browser.await("[...document.querySelectorAll('.chart')].every((chart) => chart.querySelector('svg'))");

        browser.assertFitsAPhoneAndIsLegibleInBothThemes();

        browser.await("[...document.querySelectorAll('.scrolls')].every((frame) =>"
                + " frame.previousSibling.hidden === frame.scrollWidth <= frame.clientWidth + 1)");
        assertThat(browser.find(BENCH + " .cue").isDisplayed()).isTrue();
        assertThat(browser.number("""
                const word = [...document.querySelectorAll(arguments[0])].flatMap((name) => [...name.childNodes])
                  .find((node) => node.data === 'SittingDuck');
                const range = new Range();
                range.selectNode(word);
                return range.getClientRects().length;
                """, BENCH + " .name"))
                .as("lines that a long word takes")
                .isEqualTo(1);
        browser.await("""
                ((legend) => legend && legend.pageIconColor === legend.textStyle.color)(
                  echarts.getInstanceByDom(document.querySelector('.profile .chart')).getOption().legend[0])""");
        browser.run("document.querySelector('.why .link').scrollIntoView()");
        browser.find(".why .link").click();
        browser.awaitOnScreen(".causes li");
    }
}
