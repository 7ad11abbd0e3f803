package hardpoint.lab.text;

import hardpoint.lab.why.Difference;
import hardpoint.lab.why.Explanation;
import java.io.PrintWriter;

/** Prints where two robots' conceded points differ. */
public record WhyDifferenceText(Explanation a, Explanation b, PrintWriter out) {

    private static final int MAX_ROWS = 10;

    public void print(String nameOfA, String nameOfB) {
        out.println("A is " + nameOfA + ", and scores " + a.overall().score() + ".");
        out.println("B is " + nameOfB + ", and scores " + b.overall().score() + ".");
        out.println("Figures are APS conceded, so less is better. For a verdict, use compare.");
        for (Difference.Rows rows : Difference.of(a, b).tables()) {
            Table table = new Table(rows.heading(), "A", "B", "A - B");
            rows.rows().stream()
                    .limit(MAX_ROWS)
                    .forEach(row -> table.add(
                            row.name(), WhyText.aps(row.a()), WhyText.aps(row.b()), WhyText.aps(row.a() - row.b())));
            out.printf("%n%s%n", table);
        }
        out.println();
        Difference.causes(a, b).stream().limit(WhyAdvice.SENTENCES).forEach(this::advise);
    }

    private void advise(Difference.Row row) {
        boolean worseInA = row.a() > row.b();
        (worseInA ? a : b)
                .overall().causes().stream()
                        .filter(cause -> cause.name().equals(row.name()))
                        .forEach(cause -> WhyAdvice.print((worseInA ? "A" : "B") + " loses more here. ", cause, out));
    }
}
