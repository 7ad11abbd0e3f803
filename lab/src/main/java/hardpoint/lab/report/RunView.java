package hardpoint.lab.report;

import hardpoint.lab.bench.Comparison;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What the report shows of one bench or comparison.
 *
 * @param verdict empty for a bench
 */
public record RunView(String title, String measure, String verdict, List<Side> sides) {
    /** @param label tells A from B, which may have one name */
    public record Side(String label, Summary summary, List<Summary.Line> lines) {}

    public static RunView of(Run run, Store store) {
        List<Side> sides = new ArrayList<>();
        for (Run.Side side : run.sides()) {
            Summary summary = Summary.of(run, side, store);
            String prefix = run.sides().size() == 1 ? "" : sides.isEmpty() ? "A: " : "B: ";
            sides.add(new Side(prefix + side.robot(), summary, summary.lines()));
        }
        String robots = sides.stream().map(Side::label).collect(Collectors.joining(" and "));
        return new RunView(
                robots + " against " + run.league(),
                run.scoring().words(),
                run.result() == null ? "" : Comparison.inWords(run.result()),
                sides);
    }
}
