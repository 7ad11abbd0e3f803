package hardpoint.lab.why;

import hardpoint.lab.why.Explanation.Account;
import hardpoint.lab.why.Explanation.Breakdown;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.OurSide;
import hardpoint.lab.why.Explanation.Slice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where two robots' accounts differ, for the terminal and the page alike. No table is empty. */
public record Difference(List<Rows> tables) {

    public static final String CAUSES = "cause (estimates, which can overlap)";

    /** @param inAps whether the figures are APS conceded; if so, the largest difference comes first */
    public record Rows(String heading, boolean inAps, List<Row> rows) {}

    /** One figure of each robot. */
    public record Row(String name, double a, double b) {}

    public static Difference of(Explanation a, Explanation b) {
        List<Rows> tables = new ArrayList<>();
        tables.add(new Rows(CAUSES, true, causes(a, b)));
        for (Breakdown breakdown : Breakdown.values()) {
            Function<Explanation, List<Slice>> slices =
                    each -> each.overall().breakdowns().getOrDefault(breakdown, List.of());
            tables.add(new Rows(
                    breakdown.heading(), true, rows(slices.apply(a), slices.apply(b), Slice::name, Slice::aps)));
        }
        tables.add(new Rows("opponent", true, rows(shared(a, b), shared(b, a), Account::opponent, Account::conceded)));
        OurSide ofA = a.overall().ourSide();
        OurSide ofB = b.overall().ourSide();
        List<Row> ourSide = List.of(
                new Row(
                        "hit%",
                        ofA.guns().get(0).all().rate(), ofB.guns().get(0).all().rate()),
                new Row("energy on misses a round", ofA.energyOnMisses(), ofB.energyOnMisses()),
                new Row("skipped turns", ofA.skippedTurns(), ofB.skippedTurns()));
        tables.add(new Rows("our side", false, ourSide));
        return new Difference(
                tables.stream().filter(table -> !table.rows.isEmpty()).toList());
    }

    public static List<Row> causes(Explanation a, Explanation b) {
        return rows(a.overall().causes(), b.overall().causes(), Cause::name, Cause::aps);
    }

    /** An opponent that only one robot fought would look as if it took nothing from the other. */
    private static List<Account> shared(Explanation one, Explanation other) {
        List<String> theirs = other.opponents().stream().map(Account::opponent).toList();
        return one.opponents().stream()
                .filter(account -> theirs.contains(account.opponent()))
                .toList();
    }

    private static <T> List<Row> rows(List<T> a, List<T> b, Function<T, String> name, ToDoubleFunction<T> aps) {
        Map<String, Double> ofA = a.stream().collect(Collectors.groupingBy(name, Collectors.summingDouble(aps)));
        Map<String, Double> ofB = b.stream().collect(Collectors.groupingBy(name, Collectors.summingDouble(aps)));
        return Stream.concat(ofA.keySet().stream(), ofB.keySet().stream())
                .distinct()
                .map(key -> new Row(key, ofA.getOrDefault(key, 0.0), ofB.getOrDefault(key, 0.0)))
                .sorted(Comparator.comparingDouble((Row row) -> -Math.abs(row.a - row.b))
                        .thenComparing(Row::name))
                .toList();
    }
}
