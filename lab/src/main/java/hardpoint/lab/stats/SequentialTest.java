package hardpoint.lab.stats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether A scores more than B over a league, playing no more than it needs to. Every verdict follows from one
 * {@link ConfidenceSequence}, so it is wrong at most 5% of the time, wherever the test stops.
 */
public final class SequentialTest {
    private static final double ERROR_RATE = 0.05;

    /** What the test concluded about A. */
    public enum Verdict {
        BETTER,
        WORSE,
        NO_DIFFERENCE,
        /** The limit of battles was reached. */
        UNDECIDED,
        /** Battles that did not count made the scores unfit to compare. */
        NO_VERDICT
    }

    /** One line of the league. */
    public record Opponent(String name, double weight) {}

    /** Plays the battles. */
    public interface ScoreSource {
        /**
         * Plays until each robot has had this many battles against each opponent, and returns all their scores. Empty
         * if A or B failed.
         */
        Optional<List<Scores>> play(Look battles);
    }

    /**
     * As the store keeps it, in JSON.
     *
     * @param difference A less B, with its 95% interval; null if there is no verdict
     * @param leftOut the opponents whose battles mostly did not count, for both robots
     * @param reason why there is no verdict; otherwise empty
     */
    public record Result(
            Verdict verdict, @Nullable Interval difference, double margin, List<String> leftOut, String reason) {
        /** Version 0.1.0 stored only the first three. */
        public Result {
            leftOut = Objects.requireNonNullElse(leftOut, List.of());
            reason = Objects.requireNonNullElse(reason, "");
        }
    }

    /** The opponents that a verdict is about, by index, and the scores that it allows for. */
    private record Scope(List<Integer> opponents, Bounds bounds) {}

    private final List<Opponent> opponents;
    private final Bounds bounds;
    private final double margin;
    private final Looks looks;

    /**
     * @param bounds of one score; finite, and widened if a score falls outside them
     * @param margin stop with no difference once the interval includes 0 and lies within this many points of it
     */
    public SequentialTest(List<Opponent> opponents, Bounds bounds, double margin, int maxBattles) {
        this.opponents = opponents;
        this.bounds = bounds;
        this.margin = margin;
        looks = new Looks(opponents.stream().map(Opponent::weight).toList(), maxBattles);
    }

    public Result run(ScoreSource source) {
        Evidence evidence = null;
        List<Look> taken = new ArrayList<>(List.of(looks.first()));
        while (true) {
            Look look = taken.get(taken.size() - 1);
            Optional<List<Scores>> played = source.play(look);
            if (played.isEmpty()) {
                return noVerdict("A or B failed in a battle");
            }
            List<Scores> scores = played.get();
            Scope scope = scope(scores);
            if (scope.opponents.isEmpty()) {
                return noVerdict("most battles did not count");
            }
            if (evidence == null || !evidence.scope.equals(scope)) {
                evidence = new Evidence(scope);
            }
            Optional<Result> result = evidence.difference(scores, taken).map(difference -> judge(difference, scope));
            if (result.isPresent() && result.get().verdict != Verdict.UNDECIDED) {
                return result.get();
            }
            String oneSided = IntStream.range(0, scores.size())
                    .filter(index -> countsForOneRobotOnly(scores.get(index)))
                    .mapToObj(index -> opponents.get(index).name)
                    .collect(Collectors.joining("; "));
            if (!oneSided.isEmpty()) {
                return noVerdict("battles counted for only one of A and B against " + oneSided);
            }
            Optional<Look> next = looks.after(look, evidence.battlesOfAForOneOfB(scores));
            if (next.isEmpty()) {
                return result.orElseGet(() -> noVerdict("A or B has no battle that counts against an opponent"));
            }
            taken.add(next.get());
        }
    }

    private Scope scope(List<Scores> scores) {
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        for (Scores both : scores) {
            Scores.counted(both.a()).forEach(seen);
            Scores.counted(both.b()).forEach(seen);
        }
        return new Scope(
                IntStream.range(0, scores.size())
                        .filter(index -> !(mostlyLost(scores.get(index).a())
                                && mostlyLost(scores.get(index).b())))
                        .boxed()
                        .toList(),
                new Bounds(Math.min(bounds.min(), seen.getMin()), Math.max(bounds.max(), seen.getMax())));
    }

    private static int lost(List<Double> scores) {
        return scores.size() - (int) Scores.counted(scores).count();
    }

    private static boolean mostlyLost(List<Double> scores) {
        return 2 * lost(scores) > scores.size();
    }

    /** More battles would not help, and leaving the opponent out might favour either robot. */
    private static boolean countsForOneRobotOnly(Scores scores) {
        int lostByA = lost(scores.a());
        int lostByB = lost(scores.b());
        return Math.min(lostByA, lostByB) == 0
                && lostByA + lostByB > 1
                && mostlyLost(lostByA > 0 ? scores.a() : scores.b());
    }

    private Result judge(Interval difference, Scope scope) {
        Verdict verdict = difference.liesAboveZero()
                ? Verdict.BETTER
                : difference.liesBelowZero()
                        ? Verdict.WORSE
                        : difference.liesWithin(margin) ? Verdict.NO_DIFFERENCE : Verdict.UNDECIDED;
        List<String> leftOut = IntStream.range(0, opponents.size())
                .filter(index -> Collections.binarySearch(scope.opponents, index) < 0)
                .mapToObj(index -> opponents.get(index).name)
                .toList();
        return new Result(verdict, difference, margin, leftOut, "");
    }

    private Result noVerdict(String reason) {
        return new Result(Verdict.NO_VERDICT, null, margin, List.of(), reason);
    }

    /** The battles of one scope so far. */
    private final class Evidence {
        final Scope scope;
        private final double[] weights;
        private final ConfidenceSequence sequence;
        private int looksAdded;

        Evidence(Scope scope) {
            this.scope = scope;
            double total = scope.opponents.stream()
                    .mapToDouble(index -> opponents.get(index).weight)
                    .sum();
            weights = scope.opponents.stream()
                    .mapToDouble(index -> opponents.get(index).weight / total)
                    .toArray();
            sequence = new ConfidenceSequence(weights, scope.bounds, ERROR_RATE / 2);
        }

        /** Empty while a robot has no battle that counts against some opponent. */
        Optional<Interval> difference(List<Scores> scores, List<Look> taken) {
            for (; looksAdded < taken.size(); looksAdded++) {
                sequence.add(scope.opponents.stream()
                        .map(index -> new Scores(
                                batch(
                                        scores.get(index).a(),
                                        taken,
                                        look -> look.a().get(index)),
                                batch(
                                        scores.get(index).b(),
                                        taken,
                                        look -> look.b().get(index))))
                        .toList());
            }
            double lead = mean(scores, Scores::a) - mean(scores, Scores::b);
            return Double.isNaN(lead) ? Optional.empty() : Optional.of(sequence.around(lead));
        }

        /**
         * A lead is shown by ruling out that the leader's rare battles are much worse, and the other's much better. Each
         * needs battles in proportion to how far its scores could move that way. No difference needs both ways.
         */
        double battlesOfAForOneOfB(List<Scores> scores) {
            double a = mean(scores, Scores::a);
            double b = mean(scores, Scores::b);
            if (a - b > margin / 2) {
                return (a - scope.bounds.min()) / (scope.bounds.max() - b);
            }
            return b - a > margin / 2 ? (scope.bounds.max() - a) / (b - scope.bounds.min()) : 1;
        }

        private double mean(List<Scores> scores, Function<Scores, List<Double>> robot) {
            return IntStream.range(0, weights.length)
                    .mapToDouble(index -> weights[index]
                            * Scores.counted(robot.apply(scores.get(scope.opponents.get(index))))
                                    .average()
                                    .orElse(Double.NaN))
                    .sum();
        }

        private List<Double> batch(List<Double> all, List<Look> taken, Function<Look, Integer> battles) {
            int from = looksAdded == 0 ? 0 : battles.apply(taken.get(looksAdded - 1));
            return all.subList(from, battles.apply(taken.get(looksAdded)));
        }
    }
}
