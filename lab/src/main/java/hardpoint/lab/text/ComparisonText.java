package hardpoint.lab.text;

import hardpoint.lab.play.Comparison;
import hardpoint.lab.results.ResultRow;
import hardpoint.lab.results.Summary;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.Judgement;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.io.PrintWriter;
import java.util.List;

/** Prints two robots' scores side by side, and then the verdict. */
public final class ComparisonText {
    private ComparisonText() {}

    /** Rows have no intervals, since the test gave each as many battles as it saw fit. Only its own allows for that. */
    public static void print(Comparison.Outcome outcome, Store store, PrintWriter out) {
        Run run = outcome.run();
        List<Summary> sides = Summary.allOf(run, store);
        if (outcome.judgement().verdict() != Judgement.Verdict.NO_VERDICT
                && sides.get(0).battles() > 0) {
            Table table = new Table(
                    "opponent",
                    "battles",
                    SummaryText.withUnit("A", run.scoring()),
                    SummaryText.withUnit("B", run.scoring()),
                    "A - B");
            for (ResultRow row : ResultRow.allOf(sides, null)) {
                Summary.Line a = row.sides().get(0);
                Summary.Line b = row.sides().get(1);
                Interval difference = row.difference();
                if (a != null && b != null && difference != null) {
                    table.add(
                            row.name(),
                            a.battles() + b.battles(),
                            meanOf(a.score()),
                            meanOf(b.score()),
                            meanOf(difference));
                }
            }
            out.println(table);
            sides.forEach(side -> SummaryText.printUnplayed(side, out));
        }
        out.println();
        out.println(Prose.wrap(outcome.inWords()));
    }

    private static Interval meanOf(Interval figure) {
        return new Interval(figure.mean(), null);
    }
}
