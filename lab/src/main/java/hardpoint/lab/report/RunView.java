package hardpoint.lab.report;

import hardpoint.lab.results.ResultRow;
import hardpoint.lab.results.Summary;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the report shows of one bench or comparison.
 *
 * @param started an ISO 8601 instant; null if an earlier version stored the run
 * @param unit of the score
 * @param verdict empty for a bench
 * @param unfinished whether it is a comparison that was stopped before its verdict
 */
public record RunView(
        String title,
        @Nullable String started,
        String measure,
        String unit,
        String verdict,
        boolean unfinished,
        List<String> warnings,
        List<Side> sides,
        List<ResultRow> rows) {
    private static final String UNFINISHED = "Unfinished: this comparison has no verdict yet. Run it again to go on.";

    /** @param label tells it from other versions of its name */
    public record Side(String label, Summary summary) {}

    public static RunView of(Run run, Store store) {
        boolean comparison = run.sides().size() > 1;
        List<Side> sides = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Run.Side side : run.sides()) {
            Summary summary = Summary.of(run, side, store);
            String prefix = !comparison ? "" : sides.isEmpty() ? "A: " : "B: ";
            sides.add(new Side(prefix + summary.label(), summary));
            if (!summary.unplayed().isEmpty()) {
                warnings.add(prefix + "No complete battle against " + String.join("; ", summary.unplayed()) + ".");
            }
            summary.crashes().forEach(crashes -> warnings.add(prefix + crashes));
            summary.failures().forEach(failure -> warnings.add(prefix + "Not counted: " + failure));
        }
        String robots = sides.stream().map(Side::label).collect(Collectors.joining(" and "));
        return new RunView(
                robots + " against " + run.league(),
                run.started(),
                run.scoring().words(),
                run.scoring().isShare() ? "%" : "energy a round",
                run.result() != null ? run.result().inWords() : comparison ? UNFINISHED : "",
                comparison && run.result() == null,
                warnings,
                sides,
                ResultRow.allOf(sides.stream().map(Side::summary).toList(), run.result()));
    }
}
