package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * Headless Chromium, on pages that are files. The variables CHROMIUM and CHROMEDRIVER name the two programs. As a
 * class's extension it starts once, if a test uses it, and fails any test whose page raised an error.
 */
final class Browser implements AutoCloseable, AfterEachCallback, AfterAllCallback {
    /** Skips a test where no browser is given. */
    @Retention(RetentionPolicy.RUNTIME)
    @EnabledIfEnvironmentVariable(named = "CHROMIUM", matches = ".+")
    @EnabledIfEnvironmentVariable(named = "CHROMEDRIVER", matches = ".+")
    @interface Needed {}

    /** Only a broken page waits this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final String LOADED =
            "document.querySelector('.masthead') && !document.querySelector('.player[aria-busy=true]')";

    /** The lowest ratio, by WCAG's formula, of any text to the nearest ground behind it. */
    private static final String LEAST_CONTRAST = """
            const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
            const luminance = (colours) => {
              for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
              const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
                .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4));
              return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
            };
            const grounds = (e) => (e ? [...grounds(e.parentElement), getComputedStyle(e).backgroundColor] : []);
            return Math.min(...[...document.body.querySelectorAll(':not(script, noscript, option, svg *)')]
              .filter((e) => [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
              .map((e) => luminance([getComputedStyle(e).color]) / luminance(grounds(e)))
              .map((ratio) => Math.max(ratio, 1 / ratio)));
            """;

    private @Nullable ChromeDriver started;
    private int openings;

    ChromeDriver driver() {
        if (started == null) {
            started = start();
        }
        return started;
    }

    private static ChromeDriver start() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(System.getenv("CHROMIUM"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        // Each page would otherwise start a process of its own.
                        "--disable-site-isolation-trials",
                        "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "ALL"));
        ChromeDriver driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File(System.getenv("CHROMEDRIVER")))
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(PATIENCE);
        return driver;
    }

    /** Opens a page afresh, in a desktop's window and the light theme. */
    void open(Path page, String fragment) {
        emulate(1400, 1000, "light");
        // An address that differed only in its fragment would not load the page again.
        driver().get(page.toUri() + "?opening=" + ++openings + fragment);
        await(LOADED);
    }

    void reload() {
        driver().navigate().refresh();
        await(LOADED);
    }

    /** Changes the fragment, as following a link in the page does. */
    void follow(String fragment) {
        run("location.hash = arguments[0]", fragment);
    }

    Object run(String script, Object... arguments) {
        return driver().executeScript(script, arguments);
    }

    void choose(String menu, String option) {
        find(menu).findElement(By.xpath("option[. = '" + option + "']")).click();
    }

    /** Sends keys to whatever has the focus. */
    void type(CharSequence... keys) {
        new Actions(driver()).sendKeys(keys).perform();
    }

    /** Waits until the whole height of the first such element is within the window. */
    void awaitOnScreen(String selector) {
        await(
                "(({ top, bottom }) => top >= 0 && bottom > top && bottom <= innerHeight)"
                        + "(document.querySelector(arguments[0]).getBoundingClientRect())",
                selector);
    }

    void emulate(int width, int height, String theme) {
        driver().executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver().executeCdpCommand(
                        "Emulation.setEmulatedMedia",
                        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
    }

    /** Waits until a JavaScript expression, which may use {@code arguments}, is true. */
    void await(String condition, Object... arguments) {
        String script = """
                const end = performance.now() + %d;
                const look = (done) => {
                  const met = Boolean(%s);
                  met || performance.now() > end ? done(met) : setTimeout(look, 10, done);
                };
                return new Promise(look);
                """.formatted(PATIENCE.dividedBy(2).toMillis(), condition);
        assertThat(driver().executeScript(script, arguments))
                .as(() -> condition + " for " + List.of(arguments) + "; errors " + errors() + "; in\n" + text("body"))
                .isEqualTo(true);
    }

    /** Waits until the player's clock begins with these words, and all of its round is unpacked. */
    void awaitClock(String start) {
        await("document.querySelector('[aria-busy=false] .clock')?.textContent.startsWith(arguments[0])", start);
    }

    WebElement find(String selector) {
        return driver().findElement(By.cssSelector(selector));
    }

    /** The visible text of an element. */
    String text(String selector) {
        return texts(selector).get(0);
    }

    /** The visible text of each such element, with single spaces. */
    List<String> texts(String selector) {
        List<?> texts = (List<?>) driver().executeScript(
                        "return [...document.querySelectorAll(arguments[0])].map((element) => element.innerText)",
                        selector);
        return texts.stream()
                .map(text -> String.valueOf(text).strip().replaceAll("\\s+", " "))
                .toList();
    }

    double number(String script, Object... arguments) {
        return ((Number) driver().executeScript(script, arguments)).doubleValue();
    }

    /** Exceptions, and whatever the page's security policy refused, since the last call. */
    List<String> errors() {
        return driver().manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .toList();
    }

    void assertFitsAPhoneAndIsLegibleInBothThemes() {
        for (String theme : List.of("light", "dark")) {
            emulate(390, 844, theme);
            await("innerWidth === 390 && document.documentElement.scrollWidth <= 390");
            assertThat(number(LEAST_CONTRAST)).as(theme).isBetween(4.5, 21.0);
            assertThat(number("return +getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]") < 128)
                    .as("a dark ground")
                    .isEqualTo(theme.equals("dark"));
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (started != null) {
            assertThat(errors()).isEmpty();
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        close();
    }

    @Override
    public void close() {
        if (started != null) {
            started.quit();
        }
    }
}
