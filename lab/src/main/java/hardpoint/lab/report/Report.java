package hardpoint.lab.report;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.io.Resources;
import hardpoint.lab.Json;
import hardpoint.lab.bench.Summary;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** One self-contained page, or the same figures as CSV. */
public record Report(List<RunView> runs, @Nullable RecordingView recording) {
    /** How each of the two files begins, by which an earlier report is known. */
    public static final String HTML_START = "<!DOCTYPE html>";

    public static final String CSV_START = "robot,league,opponent,";

    private static final String CHARTS = "META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";
    /** A spreadsheet runs a cell that starts with one of these. */
    private static final Pattern FORMULA = Pattern.compile("^(?=[=+\\-@\\t\\r])");

    public String html() {
        Map<String, Object> page = new HashMap<>();
        page.put("report", this);
        page.put("json", Json.write(this));
        page.put("scripts", List.of(resource(CHARTS), resource("report/charts.js"), resource("report/player.js")));
        page.put("style", resource("report/report.css"));
        page.put("tenths", (Function<String, String>)
                number -> String.format(Locale.ROOT, "%.1f", Double.valueOf(number)));
        return new DefaultMustacheFactory()
                .compile("report/report.html")
                .execute(new StringWriter(), page)
                .toString();
    }

    public String csv() {
        StringBuilder text = new StringBuilder();
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setHeader(
                        "robot",
                        "league",
                        "opponent",
                        "battles",
                        "score",
                        "score_margin",
                        "share",
                        "survival",
                        "damage_dealt",
                        "damage_taken",
                        "hit_rate",
                        "opponent_hit_rate",
                        "skipped_turns",
                        "cpu_micros")
                .get();
        try (CSVPrinter out = new CSVPrinter(text, format)) {
            for (RunView.Side side :
                    runs.stream().flatMap(run -> run.sides().stream()).toList()) {
                for (Summary.Line line : side.lines()) {
                    out.printRecord(
                            asText(side.label()),
                            asText(side.summary().league()),
                            asText(line.name()),
                            line.battles(),
                            line.score().mean(),
                            line.score().margin(),
                            line.share().mean(),
                            line.survival(),
                            line.damageDealt(),
                            line.damageTaken(),
                            line.hitRate(),
                            line.opponentHitRate(),
                            line.skippedTurns(),
                            line.cpuMicros());
                }
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static String asText(String name) {
        return FORMULA.matcher(name).replaceFirst("'");
    }

    private static String resource(String name) {
        try {
            return Resources.toString(Resources.getResource(name), StandardCharsets.UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
