package hardpoint.lab;

import static hardpoint.lab.ScriptedBattle.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.watch.Reliver;
import hardpoint.worker.log.BattleLog;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class WatchIT {
    private static final String PAINTER = """
            @Extension @Id("painter") public class Painter implements Gun {
                public double aim(Wave wave) { return wave.bearingAt(0); }
                public void paint(Canvas canvas) { canvas.text(new Point(9, 9), "</script>", 0); }
            }""";

    @RegisterExtension
    private static Browser browser = new Browser();

    @TempDir
    private static Path folder;

    private static Cli cli;
    private static Path recording;

    @BeforeAll
    static void recordALoadoutWithItsOwnPlugin() throws Exception {
        cli = new Cli(folder);
        Fixtures.plugin(folder, "mine", "1", PAINTER);
        cli.write("my.toml", "extends = 'surfer'\nguns = ['circular', 'painter']");
        cli.write("league.txt", "sample.SpinBot");
        cli.run("record my.toml --league league.txt --plugins mine.jar --rounds 2 --seed 1 --workers 1 --out saved"
                        .split(" "))
                .succeeded();
        recording = Recording.filesAt(folder.resolve("saved")).get(0);
    }

    /** What a page says of its battles before any round is unpacked. */
    static JsonNode dataOf(Path page) throws IOException {
        return new ObjectMapper()
                .readTree(Pattern.compile("id=\"data\">([^<]*)</script>")
                        .matcher(Files.readString(page))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1));
    }

    private static List<String> layersOf(JsonNode battle) {
        return ImmutableList.copyOf(battle.at("/rounds/0/layerBlocks").fieldNames());
    }

    static Path releasedRecording(Path folder) throws IOException {
        byte[] text = Resources.toByteArray(Resources.getResource("released-0.1.0/recording.hpr.base64"));
        return Files.write(folder.resolve("old.hpr"), Base64.getMimeDecoder().decode(text));
    }

    @Test
    void aRecordingGetsALayerForEachPartAndALinkToTheTurnAskedFor() throws Exception {
        Cli.Result result = cli.run("watch", "saved", "--plugins", "mine.jar", "--at", "2:50", "--out", "a #1.html");

        URI link = URI.create(result.succeeded().out().strip());
        assertThat(link.getFragment()).isEqualTo("round=2&turn=50");
        assertThat(link.getPath()).endsWith("/a #1.html");
        JsonNode battle = dataOf(folder.resolve("a #1.html")).get(0);
        assertThat(layersOf(battle)).contains("painter", "wave-surfing");
        assertThat(battle.get("guns")).extracting(JsonNode::asText).containsExactly("circular", "painter");
        assertThat(battle.get("drivers")).extracting(JsonNode::asText).contains("wave-surfing");
        assertThat(battle.get("notes")).isEmpty();
    }

    @Test
    void withoutItsPluginsARecordingPlaysUnpaintedAndSaysWhy() throws Exception {
        Cli.Result result = cli.run("watch", recording.toString());

        JsonNode battle = dataOf(result.lastLine()).get(0);
        assertThat(battle.get("rounds")).hasSize(2);
        assertThat(layersOf(battle)).isEmpty();
        assertThat(battle.get("guns")).hasSize(2);
        assertThat(battle.at("/notes/0").asText()).contains("no painting", "--plugins", "painter");
        assertThat(result.err()).contains("no painting");
    }

    @Test
    void whatTheRobotSawGivesTheEnginesHitsAndDeaths() {
        Path bare = folder.resolve("bare.hpr");
        Recording.read(recording).write(bare);

        List<BattleLog.Round> observed = new Reliver(bare).log().rounds();

        List<BattleLog.Round> truth = new Reliver(recording).log().rounds();
        assertThat(observed).hasSameSizeAs(truth);
        for (int round = 0; round < truth.size(); round++) {
            assertThat(hits(observed.get(round))).isNotEmpty().isEqualTo(hits(truth.get(round)));
            assertThat(observed.get(round).tracks())
                    .usingRecursiveFieldByFieldElementComparatorOnFields("died")
                    .isEqualTo(truth.get(round).tracks());
            assertThat(observed.get(round).lastTurn())
                    .isEqualTo(truth.get(round).lastTurn());
        }
    }

    private static List<BattleLog.Bullet> hits(BattleLog.Round round) {
        return round.bullets().stream().filter(bullet -> bullet.victim() >= 0).toList();
    }

    @Test
    void aPartThatFailsWhileItPaintsIsNamedAndTheBattleStillPlays() throws Exception {
        Path broken = Files.createDirectory(folder.resolve("broken"));
        Fixtures.plugin(broken, "mine", "1", PAINTER.replace("canvas.text", "List.of().get(7); canvas.text"));

        JsonNode battle = dataOf(cli.run("watch", "saved", "--plugins", "broken/mine.jar", "--out", "broken.html")
                        .lastLine())
                .get(0);

        assertThat(battle.get("rounds")).hasSize(2);
        assertThat(battle.at("/notes/0").asText()).contains("painter failed", "Painter.paint");
    }

    @Test
    void aPartThatPaintsWithoutEndIsNamedAndLeftOutEvenOnASmallHeap() throws Exception {
        Path endless = Files.createDirectory(folder.resolve("endless"));
        Fixtures.plugin(
                endless,
                "mine",
                "1",
                PAINTER.replace(
                        "canvas.text(",
                        "while (true) canvas.circle(new Point(1, 1), 5, 0); } void unused(Canvas canvas) { canvas.text("));
        ProcessBuilder watch = cli.command("watch", "saved", "--plugins", "endless/mine.jar", "--out", "endless.html");
        watch.environment().put("JDK_JAVA_OPTIONS", "-Xmx128m");

        JsonNode battle = dataOf(cli.run(watch).lastLine()).get(0);

        assertThat(layersOf(battle)).contains("wave-surfing").doesNotContain("painter");
        assertThat(battle.at("/notes/0").asText())
                .contains("painter", "in one turn")
                .doesNotContain("--plugins");
    }

    @Test
    void thePageOfALaterSeasonNamesItBesideTheSeed() throws Exception {
        cli.run("record sample.Fire sample.Target --rounds 1 --seasons 2 --seed 11 --workers 1 --out seasons"
                        .split(" "))
                .succeeded();

        JsonNode battles =
                dataOf(cli.run("watch", "seasons", "--out", "seasons.html").lastLine());

        assertThat(battles)
                .extracting(battle -> battle.get("seed").textValue() + " " + battle.get("season"))
                .containsExactly("11 1", "11 2");
        assertThat(battles.at("/1/repeat").asText()).contains("sample.Target", "--seed 11", "--season 2");
    }

    @Test
    void badInputIsRefusedAndNoFileIsLost() throws Exception {
        assertThat(cli.run("watch", "classic").refusal()).contains("name an opponent");
        assertThat(cli.run("watch", "saved", "sample.Walls").refusal()).contains("only recordings, or only robots");
        assertThat(cli.run("watch", "saved", "--at", "3:1").refusal()).contains("ends with round 2");
        assertThat(cli.run("watch", "classic", "sample.Walls", "--at", "36:1").refusal())
                .contains("round 35");
        assertThat(cli.run("watch", "saved", "--out", recording.toString()).refusal())
                .contains("not replaced");
        assertThat(Recording.hasDetails(recording)).isTrue();
    }

    @Test
    @Browser.Needed
    void theLastTurnShowsTheKillAndTheEnginesScores() throws Exception {
        Path page = cli.run("watch", "saved", "--plugins", "mine.jar", "--out", "duel.html")
                .lastLine();
        BattleLog log = Recording.details(recording).orElseThrow().log();

        browser.open(page, "#round=2&turn=99999");

        assertThat(browser.texts(".score"))
                .containsExactly("" + Math.round(log.score(0)), "" + Math.round(log.score(1)));
        assertThat(browser.texts(".energy")).containsOnlyOnce("dead");
        assertThat(browser.text(".events .now .death")).contains("is destroyed by");
    }

    @Test
    @Browser.Needed
    void aMeleesKillersAreThoseThatTheEngineRewardedAndEachRingIsJudgedAsTheEngineWould() throws Exception {
        Path page = cli.run(("watch classic sample.Walls sample.Fire sample.Crazy sample.RamFire sample.Corners"
                                + " --melee --rounds 1 --seed 1 --workers 1 --out melee.html")
                        .split(" "))
                .lastLine();

        browser.open(page, "#turn=99999");

        List<String> rewarded = browser.texts(".consoles .card").stream()
                .flatMap(console -> Pattern.compile("(Ram b|B)onus for killing \\w+\\.(\\w+)")
                        .matcher(console)
                        .results()
                        .map(bonus -> bonus.group(2) + " is destroyed by " + console.split("[. ]")[1] + "’s "
                                + (bonus.group(1).equals("B") ? "bullet" : "ram")))
                .toList();
        assertThat(browser.texts(".events .death")).hasSize(5).containsAll(rewarded);
        assertThat(rewarded).hasSizeGreaterThan(3);

        List<?> fates = (List<?>) browser.run("""
                const [battle] = (await import('page/shared/data.js')).pageData();
                const { shots, tracks } = await (await import('page/player/round.js')).loadRound(battle, 0);
                const { judged } = await import('page/player/virtual-hits.js');
                return shots.map(({ real }) => {
                  const [ring] = judged({ real: { ...real, end: '' }, bullets: [{ heading: real.heading }] }, battle, tracks);
                  return `${real.end} ${ring.hit}`;
                });
                """);
        assertThat(fates)
                .map(String::valueOf)
                .contains("HIT_ROBOT true", "HIT_WALL false")
                .doesNotContain("HIT_ROBOT false", "HIT_WALL true");
    }

    @Test
    @Browser.Needed
    void aTeamIsWatchedAgainstARobotWithNoKernelAndItsConsole() throws Exception {
        Fixtures.robot(folder, "Talker", "1", "public void run() { out.println(\"" + MARKUP + "\"); }");
        Path page = cli.run("watch sampleteam.MyFirstTeam Talker.jar --rounds 1 --seed 1 --workers 1 --out team.html"
                        .split(" "))
                .lastLine();

        browser.open(page, "#turn=99999&follow=6");

        assertThat(browser.texts(".standings tbody th"))
                .hasSize(6)
                .doesNotHaveDuplicates()
                .contains("fixture.Talker 1")
                .anyMatch(name -> name.startsWith("sampleteam.MyFirstLeader"));
        assertThat(browser.find(".rounds button").getDomAttribute("aria-label")).isEqualTo("Round 1, won");
        assertThat(browser.text(".consoles > :last-child")).contains(MARKUP.strip());
        assertThat(browser.text(".events")).contains("hits Talker", "Talker is destroyed by MyFirstDroid");
    }

    @Test
    @Browser.Needed
    void aCrashIsAmongTheEventsAndLeadsToTheConsole() throws Exception {
        Fixtures.robot(folder, "Hasty", "1", "public void run() { ahead(100); while (true) setTurnRight(10); }");
        Cli.Result result =
                cli.run("watch Hasty.jar sample.Walls --rounds 1 --seed 1 --workers 1 --out crash.html".split(" "));
        assertThat(result.exit()).isEqualTo(3);

        browser.open(folder.resolve("crash.html"), "");

        assertThat(browser.text(".events .trouble"))
                .isEqualTo("Hasty: Robot disabled: Too many calls to setXX methods");
        browser.find(".events li:has(.trouble) button").click();
        browser.await("document.querySelector('.console').innerText.includes('without calling execute()')");
    }

    @Test
    @Browser.Needed
    void aRecordingOfTheFirstReleasePlaysFromWhatItsRobotSaw() throws Exception {
        Path page = cli.run("watch", "saved", releasedRecording(folder).toString(), "--out", "two.html")
                .lastLine();

        browser.open(page, "#battle=2&round=1&turn=99999");

        assertThat(browser.text(".panels")).contains("format 1", "Virtual bullets");
        assertThat(browser.texts(".events .now span:last-child"))
                .anyMatch(event -> event.contains("damage"))
                .anyMatch(event -> event.contains("is destroyed by"));
        browser.find("h1 select").sendKeys(Keys.ARROW_UP);
        browser.awaitClock("Round 1, turn 0 ");
        assertThat(browser.texts(".console")).hasSize(2);
    }
}
