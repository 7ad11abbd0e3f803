package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Run by benchmarks/page-opening, and never by the build, since its figures depend on the machine. */
class PageOpeningBenchmark {
    private static final int OPENINGS = 7;

    @Test
    void timeTheFirstRoundAndTheLast() throws IOException {
        Path page = Path.of(System.getProperty("page"));
        try (Browser browser = new Browser()) {
            // A link past the end opens the last round, whose painting is at the end of the file.
            for (String link : List.of("#round=1&turn=200", "#round=9999&turn=200")) {
                double[] seconds = IntStream.range(0, OPENINGS)
                        .mapToDouble(opening -> {
                            browser.open(page, link);
                            return browser.number("await new Promise(requestAnimationFrame); return performance.now()")
                                    / 1000;
                        })
                        .sorted()
                        .toArray();
                System.out.printf(
                        Locale.ROOT,
                        "%.1f MB, %s: median %.2f s of %d openings, from %.2f to %.2f%n",
                        Files.size(page) / 1e6,
                        browser.text(".clock"),
                        seconds[OPENINGS / 2],
                        OPENINGS,
                        seconds[0],
                        seconds[OPENINGS - 1]);
            }
            assertThat(browser.errors()).isEmpty();
        }
    }
}
