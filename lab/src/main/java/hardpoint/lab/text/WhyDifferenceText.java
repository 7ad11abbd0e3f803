package hardpoint.lab.text;

import hardpoint.lab.why.Explanation;
import hardpoint.lab.why.Explanation.Account;
import hardpoint.lab.why.Explanation.Breakdown;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.OurSide;
import hardpoint.lab.why.Explanation.Slice;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints where two robots' conceded points differ. */
public record WhyDifferenceText(Explanation a, Explanation b, PrintWriter out) {
    private static final int MAX_ROWS = 10;
    private static final int SENTENCES = 3;

    private record Row(String name, double a, double b) {}

    public void print(String nameOfA, String nameOfB) {
        out.println("A is " + nameOfA + ", and scores " + a.overall().score() + ".");
        out.println("B is " + nameOfB + ", and scores " + b.overall().score() + ".");
        out.println("Figures are APS conceded, so less is better. For a verdict, use compare.");
        List<Row> causes = rows(each -> each.overall().causes(), Cause::name, Cause::aps);
        show("cause (estimates, which can overlap)", causes);
        for (Breakdown breakdown : Breakdown.values()) {
            show(
                    WhyText.heading(breakdown),
                    rows(
                            each -> each.overall().breakdowns().getOrDefault(breakdown, List.of()),
                            Slice::name,
                            Slice::aps));
        }
        show("opponent", rows(Explanation::opponents, Account::opponent, Account::conceded));
        show(
                "our side",
                List.of(
                        row("hit%", side -> side.guns().get(0).all().rate()),
                        row("energy on misses a round", OurSide::energyOnMisses),
                        row("skipped turns", OurSide::skippedTurns)));
        out.println();
        causes.stream()
                .limit(SENTENCES)
                .forEach(row -> (row.a > row.b ? a : b)
                        .overall().causes().stream()
                                .filter(cause -> cause.name().equals(row.name))
                                .forEach(cause -> WhyAdvice.print(
                                        row.a > row.b ? "A loses more here. " : "B loses more here. ", cause, out)));
    }

    private Row row(String name, ToDoubleFunction<OurSide> figure) {
        return new Row(
                name,
                figure.applyAsDouble(a.overall().ourSide()),
                figure.applyAsDouble(b.overall().ourSide()));
    }

    /** The largest difference first. */
    private <T> List<Row> rows(
            Function<Explanation, List<T>> items, Function<T, String> name, ToDoubleFunction<T> aps) {
        Function<Explanation, Map<String, Double>> byName =
                each -> items.apply(each).stream().collect(Collectors.groupingBy(name, Collectors.summingDouble(aps)));
        Map<String, Double> ofA = byName.apply(a);
        Map<String, Double> ofB = byName.apply(b);
        return Stream.concat(ofA.keySet().stream(), ofB.keySet().stream())
                .distinct()
                .map(key -> new Row(key, ofA.getOrDefault(key, 0.0), ofB.getOrDefault(key, 0.0)))
                .sorted(Comparator.comparingDouble((Row row) -> -Math.abs(row.a - row.b))
                        .thenComparing(Row::name))
                .toList();
    }

    private void show(String heading, List<Row> rows) {
        if (!rows.isEmpty()) {
            Table table = new Table(heading, "A", "B", "A - B");
            rows.stream()
                    .limit(MAX_ROWS)
                    .forEach(row ->
                            table.add(row.name, WhyText.aps(row.a), WhyText.aps(row.b), WhyText.aps(row.a - row.b)));
            out.println();
            out.println(table);
        }
    }
}
