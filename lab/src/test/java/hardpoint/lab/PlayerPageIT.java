package hardpoint.lab;

import static hardpoint.lab.ScriptedBattle.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Canvas;
import hardpoint.api.Point;
import hardpoint.lab.watch.BattleData;
import hardpoint.lab.watch.Moment;
import hardpoint.lab.watch.RelivedBattle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

@Browser.Needed
class PlayerPageIT {
    private static final int GROUND = 0;

    @TempDir
    private static Path folder;

    private static Browser browser;
    private static Path duel;

    @BeforeAll
    static void startBrowser() {
        duel = write("duel.html", ScriptedBattle.of("our.Ours 1.0", "their.Theirs 2"));
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        browser.close();
    }

    @AfterEach
    void thePageRaisedNoError() {
        assertThat(browser.errors()).isEmpty();
    }

    private static Path write(String name, RelivedBattle battle) {
        BattleData.page(List.of(BattleData.of(0, battle, Moment.START))).write(folder.resolve(name));
        return folder.resolve(name);
    }

    private static void press(CharSequence keys, String expectedClock) {
        browser.find("body").sendKeys(keys);
        browser.awaitClock(expectedClock);
    }

    /** The colour of the field at a point in Robocode's coordinates. */
    private static int colourAt(double x, double y) {
        return (int) browser.number("""
                const field = document.querySelector('.field');
                const copy = new OffscreenCanvas(1, 1).getContext('2d');
                copy.drawImage(field, -Math.round((field.width * arguments[0]) / 800),
                  -Math.round(field.height * (1 - arguments[1] / 600)));
                const [r, g, b] = copy.getImageData(0, 0, 1, 1).data;
                return (r << 16) | (g << 8) | b;
                """, x, y);
    }

    @Test
    void aLinkOpensItsTurnWithTheEnergiesScoreDriverAndConsolesOfThatTurn() {
        browser.open(duel, "#round=2&turn=39");

        assertThat(browser.text(".clock")).isEqualTo("Round 2, turn 39 of 100");
        assertThat(browser.text(".masthead")).contains("seed -9007199254740993");
        assertThat(browser.texts(".standings tbody tr"))
                .containsExactly("our.Ours 1.0 90.0 0.0 0.00 60 75.0", "their.Theirs 2 100.0 0.0 0.00 20 25.0");
        assertThat(browser.texts(".console")).containsExactly("5 ours at 5", "");

        browser.driver.executeScript("location.hash = '#round=1&turn=999'");
        browser.awaitClock("Round 1, turn 100 ");
        assertThat(browser.text(".in-charge")).containsSubsequence("Driving", "ram", "it is weak", "Last shot", "knn");
        assertThat(browser.texts(".energy")).containsExactly("90.0", "dead");
        assertThat(browser.texts(".console").get(0)).isEqualTo("5 ours at 5 100 ours after the end");
        assertThat(browser.texts(".events li"))
                .containsSubsequence(
                        "30 Theirs hits Ours: power 2.00, damage 10.0",
                        "80 Ours hits a wall (3 turns)",
                        "100 Ours hits Theirs: power 2.00, damage 10.0",
                        "100 Theirs is destroyed");
    }

    @Test
    void theKeysStepAndJumpAcrossRoundsAndTheAddressFollows() {
        browser.open(duel, "#round=nonsense");

        press(Keys.ARROW_RIGHT, "Round 1, turn 1 ");
        press(Keys.chord(Keys.SHIFT, Keys.ARROW_RIGHT), "Round 1, turn 11 ");
        press("e", "Round 1, turn 45 ");
        press("ee", "Round 1, turn 80 ");
        press("hh", "Round 2, turn 30 ");
        press("H", "Round 1, turn 100 ");
        press("rrr", "Round 3, turn 0 ");
        press(Keys.END + "h" + Keys.ARROW_LEFT, "Round 3, turn 99 ");
        browser.await("location.hash === '#round=3&turn=99'");
    }

    @Test
    void theMousePicksARoundScrubsAndFollowsAnEvent() {
        browser.open(duel, "");

        browser.find(".rounds :nth-child(3)").click();
        browser.awaitClock("Round 3, turn 0 ");
        WebElement slider = browser.find(".timeline input");
        new Actions(browser.driver)
                .clickAndHold(slider)
                .moveByOffset(slider.getSize().width / 4, 0)
                .release()
                .perform();
        browser.awaitClock("Round 3, turn 75 ");
        browser.find("[aria-label='Previous hit']").click();
        browser.awaitClock("Round 3, turn 60 ");
        browser.find(".events button").click();
        browser.awaitClock("Round 3, turn 30 ");
    }

    @Test
    void itPlaysThroughEachKillToTheEndOfTheBattle() {
        browser.open(duel, "#round=2&turn=90");

        press("++++ ", "Round 3, turn 100 ");

        browser.await("document.querySelector('.play').textContent === 'Play'");
        assertThat(browser.find(".speed option:checked").getText()).isEqualTo("16×");
        assertThat(browser.texts(".score")).containsExactly("180", "30");
    }

    @Test
    void eachLayerIsDrawnWhereItBelongsAndCanBeSwitchedOff() {
        browser.open(duel, "#round=1&turn=55");
        assertThat(colourAt(220, 505)).isEqualTo(ScriptedBattle.PAINT);
        browser.find("[name='part surfer']").click();
        assertThat(colourAt(220, 505)).isEqualTo(GROUND);

        for (String layer : List.of("waves", "gun knn")) {
            Object before = browser.driver.executeScript("return document.querySelector('.field').toDataURL()");
            browser.find("[name='" + layer + "']").click();
            browser.await("document.querySelector('.field').toDataURL() !== arguments[0]", before);
        }

        press("h", "Round 1, turn 60 ");
        browser.await("document.querySelector('.events .now .hit')");
        Object marked = browser.driver.executeScript("return document.querySelector('.field').toDataURL()");
        browser.find("[name=hits]").click();
        browser.await("document.querySelector('.field').toDataURL() !== arguments[0]", marked);
    }

    @Test
    void paintingComesBackWithinHalfAPixel() {
        RelivedBattle battle = ScriptedBattle.of("a.A", "b.B");
        Random random = new Random(1);
        List<Double> expected = new ArrayList<>();
        for (int turn = 0; turn < 60; turn++) {
            battle.painting().startTurn(1, turn);
            Canvas canvas = battle.painting().canvasOf("random");
            Point from = new Point(-50 + 3 * turn, 20);
            for (int shape = random.nextInt(40); shape > 0; shape--) {
                double stride = turn % 2 == 0 ? 1 : 5000;
                Point to = new Point(from.x() + stride * random.nextGaussian(), from.y() + random.nextGaussian());
                canvas.line(from, to, turn / 7);
                expected.addAll(List.of(from.x(), from.y(), to.x(), to.y(), 10.0 * (turn / 7)));
                canvas.circle(to, Double.NaN, 0);
                from = random.nextBoolean() ? to : new Point(to.x(), to.y() + 1);
                if (shape % 9 == 0) {
                    canvas.circle(to, shape, 0xFFFFFF);
                    canvas.text(to, "é".repeat(10 * shape), 1);
                    expected.addAll(List.of(to.x(), to.y(), (double) shape, to.x(), to.y(), 10.0 * shape));
                }
            }
        }
        browser.open(write("painted.html", battle), "");

        List<?> drawn = (List<?>) browser.driver.executeScript("""
                const { inflate, pageData } = await import('page/shared/data.js');
                const { drawPainting, unpackPainting } = await import('page/player/painting.js');
                const block = await inflate(pageData()[0].rounds[1].layerBlocks.random);
                const drawn = [];
                const pen = {
                  line: ([a, b], { colour }) => drawn.push(a.x, a.y, b.x, b.y, 10 * parseInt(colour.slice(1), 16)),
                  circle: ({ x, y }, radius) => drawn.push(x, y, radius),
                  text: ({ x, y }, text) => drawn.push(x, y, text.split('é').length - 1),
                };
                for (const frame of unpackPainting(new Uint8Array(await block.arrayBuffer())).values()) {
                  drawPainting(pen, frame);
                }
                return drawn;
                """);

        assertThat(drawn).hasSameSizeAs(expected).hasSizeGreaterThan(5000);
        for (int index = 0; index < drawn.size(); index++) {
            assertThat(((Number) drawn.get(index)).doubleValue() - expected.get(index))
                    .isBetween(-0.5, 0.5);
        }
    }

    @Test
    void aMeleeIsRankedByScoreAndShowsTheHitsOfTheFollowedRobot() {
        browser.open(write("melee.html", ScriptedBattle.of("a.Ours", "b.Copy (1)", "b.Copy (2)")), "#round=1&turn=35");

        assertThat(browser.texts(".standings tbody th")).containsExactly("b.Copy (2)", "a.Ours", "b.Copy (1)");
        assertThat(browser.texts(".console")).hasSize(3);
        assertThat(browser.texts(".events .hit")).hasSize(3);
        browser.find(".standings button").click();
        assertThat(browser.texts(".events .hit")).containsExactly("Copy (2) hits Ours: power 2.00, damage 10.0");
    }

    @Test
    void markupStaysTextAndTheLongestNamesFitAPhone() {
        browser.open(write("markup.html", ScriptedBattle.of(MARKUP, "W".repeat(90))), "#round=1&turn=50");

        String shown = MARKUP.strip();
        for (String place :
                List.of("h1", ".standings", ".consoles > :last-child ol", ".mark", ".layers", ".counters")) {
            assertThat(browser.text(place)).contains(shown);
        }
        assertThat(browser.driver.getTitle()).startsWith(shown);
        assertThat(browser.texts("img")).isEmpty();
        browser.assertFitsAPhoneAndIsLegibleInBothThemes();
    }

    @Test
    void aPageThatWasCutOffPlaysWhatItHasAndSaysSoOfTheRest() throws IOException {
        String whole = Files.readString(duel);
        Path cut = Files.writeString(
                folder.resolve("cut.html"), whole.substring(0, whole.indexOf("id=\"battle-0-round-2\">") + 40));
        browser.open(cut, "#round=2&turn=7");

        browser.awaitClock("Round 2, turn 7 ");
        browser.find("body").sendKeys("r");
        browser.await("document.querySelector('[role=alert]').innerText.includes('cut off')");
    }
}
