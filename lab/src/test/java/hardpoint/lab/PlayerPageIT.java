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
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

@Browser.Needed
class PlayerPageIT {
    private static final int GROUND = 0;
    private static final String FIELD = "return document.querySelector('.field').toDataURL()";

    @RegisterExtension
    private static Browser browser = new Browser();

    @TempDir
    private static Path folder;

    private static Path duel;
    private static Path melee;

    @BeforeAll
    static void writePages() {
        duel = write("duel.html", ScriptedBattle.of("our.Ours 1.0", "their.Theirs 2"));
        String longName = "a.package.so.long.that.the.title.needs.more.than.one.line.of.a.laptop.";
        melee = write("melee.html", ScriptedBattle.melee("a.Ours", longName + "Copy (1)", longName + "Copy (2)"));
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
                const [{ width, height }] = JSON.parse(document.getElementById('data').textContent);
                const copy = new OffscreenCanvas(1, 1).getContext('2d');
                copy.drawImage(field, -Math.round((field.width * arguments[0]) / width),
                  -Math.round(field.height * (1 - arguments[1] / height)));
                const [r, g, b] = copy.getImageData(0, 0, 1, 1).data;
                return (r << 16) | (g << 8) | b;
                """, x, y);
    }

    @Test
    void aLinkOpensItsTurnWithTheEnergiesScoreDriverAndConsolesOfThatTurn() {
        browser.open(duel, "#round=2&turn=39");

        assertThat(browser.text(".clock")).isEqualTo("Round 2, turn 39 of 100");
        assertThat(browser.text(".masthead")).contains("seed -9007199254740993 · season 2");
        assertThat(browser.texts(".standings tbody tr"))
                .containsExactly("our.Ours 1.0 90.0 0.0 0.00 60 75.0", "their.Theirs 2 100.0 0.0 0.00 20 25.0");
        assertThat(browser.texts(".console")).containsExactly("5 ours at 5", "");

        browser.follow("#round=1&turn=999");
        browser.awaitClock("Round 1, turn 100 ");
        assertThat(browser.text(".in-charge")).containsSubsequence("Driving", "ram", "it is weak", "Last shot", "knn");
        assertThat(browser.texts(".energy")).containsExactly("90.0", "dead");
        assertThat(browser.texts(".console").get(0)).isEqualTo("5 ours at 5 100 ours after the end");
        assertThat(browser.texts(".events li"))
                .containsSubsequence(
                        "30 Theirs hits Ours: power 2.00, damage 10.0",
                        "80 Ours hits a wall (3 turns)",
                        "90 Theirs: java.lang.Error: oops",
                        "100 Ours hits Theirs: power 2.00, damage 10.0",
                        "100 Theirs is destroyed by Ours’s bullet");
    }

    @Test
    void theKeysStepAndJumpAcrossRoundsAndTheAddressFollows() {
        browser.open(duel, "#round=nonsense");

        press(Keys.ARROW_RIGHT, "Round 1, turn 1 ");
        press(Keys.chord(Keys.SHIFT, Keys.ARROW_RIGHT), "Round 1, turn 11 ");
        press("e", "Round 1, turn 40 ");
        press("eee", "Round 1, turn 80 ");
        press("hh", "Round 2, turn 30 ");
        press("H", "Round 1, turn 100 ");
        press("rrr", "Round 3, turn 0 ");
        press(Keys.END + "hr" + Keys.ARROW_LEFT, "Round 3, turn 99 ");
        browser.await("location.hash === '#round=3&turn=99'");
    }

    @Test
    void theMousePicksARoundScrubsAndFollowsAnEvent() {
        browser.open(duel, "");

        browser.find(".rounds :nth-child(3)").click();
        browser.awaitClock("Round 3, turn 0 ");
        WebElement slider = browser.find(".timeline input");
        new Actions(browser.driver())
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
            Object before = browser.run(FIELD);
            browser.find("[name='" + layer + "']").click();
            browser.await("document.querySelector('.field').toDataURL() !== arguments[0]", before);
        }

        press("h", "Round 1, turn 60 ");
        browser.await("document.querySelector('.events .now .hit')");
        Object marked = browser.run(FIELD);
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

        List<?> drawn = (List<?>) browser.run("""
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
    void aMeleeIsRankedByScoreAndItsLinkKeepsTheFollowedRobot() {
        browser.open(melee, "#round=1&turn=45");

        assertThat(browser.texts(".standings tbody th"))
                .map(name -> name.replaceAll(".*\\.", ""))
                .containsExactly("Copy (2)", "Ours", "Copy (1)");
        assertThat(browser.texts(".console")).hasSize(3);
        assertThat(browser.texts(".events .hit")).hasSize(3);
        browser.find(".standings button").click();
        browser.await("location.hash === '#round=1&turn=45&follow=3'");
        browser.reload();
        assertThat(browser.texts(".events .hit")).hasSize(2).allMatch(hit -> hit.startsWith("Copy (2) hits"));
        assertThat(browser.text(".in-charge")).containsSubsequence("Ours:", "Driving", "surfer", "Last shot", "knn");
    }

    @Test
    void aMeleeNamesEachKillerAndSwitchOfGunAndFillsTheRingsThatHit() {
        browser.open(melee, "#round=1&turn=50");

        assertThat(browser.texts(".events li"))
                .endsWith(
                        "80 near aims in place of knn",
                        "80 Ours hits a wall (3 turns)",
                        "100 Ours hits Copy (1): power 2.00, damage 10.0",
                        "100 Copy (1) is destroyed by Copy (2)’s bullet");
        browser.find("[name=waves]").click();
        assertThat(colourAt(240, 289)).as("inside the ring of near").isNotEqualTo(GROUND);
        assertThat(colourAt(167, 423)).as("inside the ring of wide").isEqualTo(GROUND);
    }

    @Test
    void aLaptopShowsTheWholeFieldOfAMeleeWithItsControlsHoweverFarItIsScrolled() {
        browser.open(melee, "");

        for (int width : List.of(1366, 1024)) {
            browser.emulate(width, 657, "light");
            for (int scrolled : List.of(0, 200)) {
                browser.run("scrollTo(0, arguments[0])", scrolled);
                browser.awaitOnScreen(".stage");
            }
        }
    }

    @Test
    void aLongConsoleOffersItsEarlierLines() {
        browser.open(melee, "#round=1&turn=90");

        assertThat(browser.texts(".console li").get(0)).isEqualTo("33 line 100");
        browser.find(".consoles .more").click();
        assertThat(browser.texts(".console li")).hasSize(250).startsWith("0 line 0");
        assertThat(browser.find(".consoles .more").isDisplayed()).isFalse();
    }

    @Test
    void theKeysWorkAfterAMenuOrAClickAndSpacePressesAButtonThatTabReached() {
        browser.open(duel, "#round=1&turn=35");

        browser.find(".speed").sendKeys(Keys.ARROW_UP);
        browser.type(Keys.ARROW_RIGHT);
        browser.awaitClock("Round 1, turn 36 ");
        assertThat(browser.find(".speed option:checked").getText()).isEqualTo("0.5×");
        browser.type(Keys.TAB, Keys.SPACE);
        browser.awaitClock("Round 1, turn 35 ");

        browser.find(".layers .chips:last-child .chip:last-child input").sendKeys(Keys.TAB);
        browser.type(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.SPACE);
        browser.awaitClock("Round 1, turn 45 ");

        browser.find("[aria-label='Next turn']").click();
        browser.type(Keys.SPACE);
        assertThat(browser.text(".play")).isEqualTo("Pause");
        browser.find(".speed").sendKeys(Keys.SPACE);
        assertThat(browser.text(".play")).isEqualTo("Play");
    }

    @Test
    void aLinkMayEndASentenceAndOneToNoSuchMomentSaysSo() {
        browser.open(duel, "#round=2&turn=39.");
        assertThat(browser.text(".clock")).startsWith("Round 2, turn 39 ");
        assertThat(browser.texts("[role=alert]:not([hidden])")).isEmpty();

        Map.of(
                        "#round=9&turn=5", "round 9, but this battle has rounds 1 to 3",
                        "#round=0", "round 0, but",
                        "#round=1&turn=101", "round 1 ends on turn 100",
                        "#turn=x", "turn is not a whole number",
                        "#follow=3", "robot 3, but this battle has 2",
                        "#battle=2", "battle 2, but this page has 1 battle")
                .forEach((link, words) -> {
                    browser.follow(link);
                    browser.await(
                            "document.querySelector('[role=alert]:not([hidden])')?.innerText.includes(arguments[0])",
                            words);
                });
    }

    @Test
    void aLinkToAShotMarksItsPathAndLeadsToItsHit() {
        browser.open(duel, "#round=2&turn=10");
        Object plain = browser.run(FIELD);

        browser.follow("#round=2&turn=10&mark=their-shot");

        browser.await("document.querySelector('.field').toDataURL() !== arguments[0]", plain);
        assertThat(browser.text(".highlight")).containsSubsequence("turn 10", "Theirs fires", "hits Ours on turn 30");
        browser.find(".highlight button:last-of-type").click();
        browser.awaitClock("Round 2, turn 30 ");
    }

    @Test
    void noTextOnAPhonesFieldCoversAnother() {
        browser.open(
                write("close.html", ScriptedBattle.melee("a." + "W".repeat(12), "b." + "M".repeat(12), "c.C")),
                "#turn=60");
        browser.emulate(390, 844, "light");
        browser.await("document.querySelector('.field').width < 390");
        browser.run("""
                const fillText = CanvasRenderingContext2D.prototype.fillText;
                window.texts = new Map();
                CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
                  const { e: left, f: bottom } = this.getTransform();
                  const { width, actualBoundingBoxAscent: height } = this.measureText(text);
                  if (this.canvas.matches('.field')) texts.set(text, new DOMRect(left, bottom - height, width, height));
                  fillText.call(this, text, x, y);
                };
                """);

        press(Keys.ARROW_RIGHT, "Round 1, turn 61 ");

        assertThat((List<?>) browser.run("return [...texts.keys()]"))
                .map(String::valueOf)
                .contains("−10.0", "first line", "second line")
                .hasSize(7);
        assertThat((List<?>) browser.run("""
                const covers = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
                return [...texts.keys()].filter((text) => [...texts.values()].some((box) => covers(box, texts.get(text))));
                """)).isEmpty();
    }

    @Test
    void aPageOfSeveralBattlesOpensTheLinkedOneAndKeepsItsKeysAfterTheMenu() {
        Path page = folder.resolve("several.html");
        BattleData.page(List.of(
                        BattleData.of(0, ScriptedBattle.of("a.A", "b.B"), new Moment(2, 9)),
                        BattleData.of(1, ScriptedBattle.melee("a.A", "c.C", "d.D"), Moment.START)))
                .write(page);
        browser.open(page, "#battle=2&round=2&turn=5");

        assertThat(browser.texts(".standings tbody th")).containsExactly("d.D", "a.A", "c.C");
        press(Keys.ARROW_RIGHT, "Round 2, turn 6 ");
        browser.await("location.hash === '#battle=2&round=2&turn=6'");
        browser.find("h1 select").sendKeys(Keys.ARROW_UP);
        browser.awaitClock("Round 3, turn 9 ");
        browser.type(Keys.ARROW_RIGHT);
        browser.await("location.hash === '#round=3&turn=10'");
        assertThat(browser.texts(".standings tbody th")).containsExactly("a.A", "b.B");
    }

    @Test
    void markupStaysTextAndTheLongestNamesFitAPhone() {
        browser.open(write("markup.html", ScriptedBattle.of(MARKUP, "W".repeat(90))), "#round=1&turn=50");

        String shown = MARKUP.strip();
        for (String place : List.of(
                "h1", ".standings", ".consoles > :last-child ol", ".mark", ".layers", ".counters", ".command")) {
            assertThat(browser.text(place)).contains(shown);
        }
        assertThat(browser.driver().getTitle()).startsWith(shown);
        assertThat(browser.texts("img")).isEmpty();
        browser.find(".command").click();
        assertThat(browser.run("return getSelection().toString()")).isEqualTo("hardpoint battle " + MARKUP);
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
        browser.await("document.querySelector('.player [role=alert]').innerText.includes('cut off')");
    }
}
