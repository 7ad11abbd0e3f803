package hardpoint.lab.report;

import hardpoint.lab.results.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** The report's tables of results, for a spreadsheet. */
public final class ResultsCsv {
    /** How the file begins, by which an earlier one is known. */
    public static final String START = "robot,league,opponent,";

    private static final String HEADER = START
            + "battles,score,score_margin,share,survival,damage_dealt,damage_taken,hit_rate,opponent_hit_rate,"
            + "skipped_turns,cpu_micros,score_low,score_high,started";

    /** A spreadsheet runs a cell that starts with one of these. */
    private static final Pattern FORMULA = Pattern.compile("^(?=[=+\\-@\\t\\r])");

    private ResultsCsv() {}

    public static String of(List<RunView> runs) {
        StringBuilder text = new StringBuilder();
        CSVFormat format =
                CSVFormat.RFC4180.builder().setHeader(HEADER.split(",")).get();
        try (CSVPrinter out = new CSVPrinter(text, format)) {
            for (RunView run : runs) {
                for (RunView.Side side : run.sides()) {
                    for (Summary.Line line : side.summary().lines()) {
                        print(run, side, line, out);
                    }
                }
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void print(RunView run, RunView.Side side, Summary.Line line, CSVPrinter out) throws IOException {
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
                line.cpuMicros(),
                line.score().low(),
                line.score().high(),
                run.started() == null ? null : asText(run.started()));
    }

    private static String asText(String name) {
        return FORMULA.matcher(name).replaceFirst("'");
    }
}
