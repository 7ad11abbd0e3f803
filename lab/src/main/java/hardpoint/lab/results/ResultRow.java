package hardpoint.lab.results;

import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.Judgement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a run's table.
 *
 * @param sides one for a bench, and A and B for a comparison; null for a side with no battle
 * @param difference A's score less B's; null where the two have not met the same opponents
 */
public record ResultRow(
        String name,
        Kind kind,
        List<Summary.@Nullable Line> sides,
        @Nullable Interval difference) {
    /** What a row sums up. */
    public enum Kind {
        OPPONENT,
        GROUP,
        OVERALL
    }

    public static List<ResultRow> allOf(List<Summary> summaries, @Nullable Judgement verdict) {
        boolean sameOpponents =
                summaries.stream().map(Summary::unplayed).distinct().count() == 1;
        List<ResultRow> rows = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            byName(summaries, kind).forEach((name, sides) -> {
                Interval difference = null;
                if (kind == Kind.OVERALL && verdict != null) {
                    // Only the test's own interval allows for its early stopping.
                    difference = verdict.difference();
                } else if (sides.size() == 2 && (kind == Kind.OPPONENT || sameOpponents)) {
                    Summary.Line a = sides.get(0);
                    Summary.Line b = sides.get(1);
                    difference = a == null || b == null ? null : difference(a.score(), b.score());
                }
                rows.add(new ResultRow(name, kind, sides, difference));
            });
        }
        return rows;
    }

    private static Map<String, List<Summary.@Nullable Line>> byName(List<Summary> summaries, Kind kind) {
        Map<String, List<Summary.@Nullable Line>> rows = new LinkedHashMap<>();
        for (int side = 0; side < summaries.size(); side++) {
            Summary summary = summaries.get(side);
            List<Summary.Line> lines = switch (kind) {
                case OPPONENT -> summary.opponents();
                case GROUP -> summary.groups();
                case OVERALL -> Stream.ofNullable(summary.overall()).toList();
            };
            for (Summary.Line line : lines) {
                rows.computeIfAbsent(line.name(), name -> new ArrayList<>(Collections.nCopies(summaries.size(), null)))
                        .set(side, line);
            }
        }
        return rows;
    }

    /** The method of variance estimates recovery (MOVER), which suits lopsided intervals. */
    static Interval difference(Interval a, Interval b) {
        double mean = a.mean() - b.mean();
        if (a.low() == null || a.high() == null || b.low() == null || b.high() == null) {
            return new Interval(mean, null);
        }
        return Interval.between(
                mean - Math.hypot(a.mean() - a.low(), b.high() - b.mean()),
                mean,
                mean + Math.hypot(a.high() - a.mean(), b.mean() - b.low()));
    }
}
