package hardpoint.lab.stats;

import hardpoint.lab.stats.Judgement.Basis;
import hardpoint.lab.stats.Judgement.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The lab's one test of whether A scores more than B over a league. It chooses each next battle, and judges by
 * {@link OrdinaryBattles}, unless it is strict or collapses could overturn that verdict. Then it goes on with
 * {@link AllBattles}.
 */
public final class GainTest {
    /** Of both robots together. */
    public static final int MIN_BATTLES = 2 * OrdinaryBattles.MIN_BATTLES;

    /** How much more a battle is worth if the worker that has just come free has its opponent warm. */
    private static final double WARM_BONUS = 1.5;

    private static final int LEAST_ROUNDS = 30;
    private static final int MAX_LEAST_BATTLES = 8;

    /** One line of the league. */
    public record Opponent(String name, double weight, int rounds) {
        /** A short battle turns on single rounds, so two or three can agree by chance and hide a wide spread. */
        int leastBattles() {
            return Math.min(MAX_LEAST_BATTLES, (LEAST_ROUNDS + rounds - 1) / rounds);
        }
    }

    /**
     * One battle to play.
     *
     * @param side 0 for A, and 1 for B
     * @param number counts from 0 for each opponent and side
     */
    public record Pick(int opponent, int side, int number) {}

    /** The battles against one opponent. */
    private static final class Line {
        final List<List<Double>> scores = List.of(new ArrayList<>(), new ArrayList<>());
        final int[] started = new int[2];
        final DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();

        boolean isMostlyLost(int side) {
            long lost =
                    scores.get(side).size() - Scores.counted(scores.get(side)).count();
            return lost >= 2 && 2 * lost > scores.get(side).size();
        }

        /** More battles would not help, and leaving the opponent out might favour either robot. */
        boolean countsForOneRobotOnly() {
            return isMostlyLost(0) != isMostlyLost(1)
                    && Scores.counted(scores.get(isMostlyLost(0) ? 1 : 0)).count() >= 2;
        }
    }

    private final List<Opponent> opponents;
    private final List<Line> lines;
    private final double margin;
    private final boolean strict;
    /** Those that ended before one that began earlier. */
    private final Map<Pick, Double> early = new HashMap<>();

    private Bounds bounds;
    private int lastEnded = -1;
    private @Nullable AllBattles allBattles;
    private @Nullable State state;

    /**
     * What follows from the scores so far.
     *
     * @param scope the opponents that are not left out
     * @param priority of one more battle, by a {@link Pick} whose opponent is a place in the scope
     */
    private record State(Judgement judgement, List<Integer> scope, ToDoubleFunction<Pick> priority) {}

    /**
     * @param bounds of one score; finite, and widened if a score falls outside them
     * @param margin there is no difference once the interval includes 0 and lies within this many points of it
     */
    public GainTest(List<Opponent> opponents, Bounds bounds, double margin, boolean strict) {
        this.opponents = opponents;
        this.bounds = bounds;
        this.margin = margin;
        this.strict = strict;
        lines = Stream.generate(Line::new).limit(opponents.size()).toList();
    }

    /** The battle that helps most; empty while there is a verdict. Battles under way can still take that back. */
    public Optional<Pick> next() {
        State now = state();
        if (now.judgement.verdict() != Verdict.UNDECIDED) {
            return Optional.empty();
        }
        return IntStream.range(0, 2 * now.scope.size())
                .mapToObj(each -> new Pick(each / 2, each % 2, started(now.scope.get(each / 2), each % 2)))
                .max(Comparator.comparingDouble(now.priority))
                .map(best -> start(now.scope.get(best.opponent), best.side));
    }

    /** A battle that the caller chooses, such as one of an earlier run. */
    public Pick start(int opponent, int side) {
        return new Pick(opponent, side, lines.get(opponent).started[side]++);
    }

    public int started(int opponent, int side) {
        return lines.get(opponent).started[side];
    }

    public int started() {
        return lines.stream()
                .mapToInt(line -> line.started[0] + line.started[1])
                .sum();
    }

    /** @param score {@link Scores#NOT_COUNTED} if it did not count */
    public void add(Pick battle, double score, double seconds) {
        Line line = lines.get(battle.opponent);
        List<Double> scores = line.scores.get(battle.side);
        early.put(battle, score);
        for (Pick due = new Pick(battle.opponent, battle.side, scores.size());
                early.containsKey(due);
                due = new Pick(battle.opponent, battle.side, scores.size())) {
            scores.add(early.remove(due));
        }
        if (!Double.isNaN(score)) {
            bounds = new Bounds(Math.min(bounds.min(), score), Math.max(bounds.max(), score));
            line.seconds.accept(seconds);
        }
        lastEnded = battle.opponent;
        state = null;
    }

    /** What the battles that counted took, in all. */
    public double seconds() {
        return lines.stream().mapToDouble(line -> line.seconds.getSum()).sum();
    }

    public Judgement judgement() {
        return state().judgement;
    }

    private State state() {
        if (state == null) {
            List<Integer> scope = indexes(line -> !(line.isMostlyLost(0) && line.isMostlyLost(1)));
            List<Integer> oneSided = indexes(Line::countsForOneRobotOnly);
            String fault = scope.isEmpty()
                    ? "Most battles did not count."
                    : "Battles counted for only one of A and B against " + String.join("; ", names(oneSided)) + ".";
            state = scope.isEmpty() || !oneSided.isEmpty()
                    ? new State(Judgement.because(Verdict.NO_VERDICT, margin, fault), scope, pick -> 0)
                    : judge(scope);
        }
        return state;
    }

    private State judge(List<Integer> scope) {
        double total =
                scope.stream().mapToDouble(index -> opponents.get(index).weight).sum();
        List<Scores> league = scope.stream()
                .map(index -> new Scores(
                        opponents.get(index).weight / total,
                        lines.get(index).scores.get(0),
                        lines.get(index).scores.get(1)))
                .toList();
        OrdinaryBattles ordinary = new OrdinaryBattles(
                league, bounds, place -> opponents.get(scope.get(place)).leastBattles());
        Interval usual = ordinary.difference();
        if (!strict && (usual == null || !couldBeOverturned(usual, ordinary))) {
            return new State(
                    judgement(Basis.ORDINARY_BATTLES, usual, "", ordinary, scope),
                    scope,
                    pick -> priority(pick, league.get(pick.opponent).weight(), scope.get(pick.opponent), ordinary));
        }
        double[] weights = league.stream().mapToDouble(Scores::weight).toArray();
        AllBattles all = allBattles != null && allBattles.isFor(weights, bounds)
                ? allBattles
                : new AllBattles(weights, bounds, margin);
        allBattles = all;
        String reason = strict ? "" : "In ordinary battles A - B = " + usual + ", but collapses could outweigh that.";
        return new State(
                judgement(Basis.ALL_BATTLES, all.difference(league), reason, ordinary, scope),
                scope,
                pick -> -all.batchesAhead(pick.opponent, pick.side, pick.number));
    }

    private boolean couldBeOverturned(Interval usual, OrdinaryBattles ordinary) {
        Verdict verdict = Verdict.of(usual, margin);
        if (verdict == Verdict.UNDECIDED) {
            return false;
        }
        Interval atWorst = usual.widened(ordinary.pointsAtRisk(0), ordinary.pointsAtRisk(1));
        return Verdict.of(atWorst, margin) != verdict;
    }

    /** The variance that one more battle takes off the difference, for each second that it costs (Neyman allocation). */
    private double priority(Pick pick, double weight, int opponent, OrdinaryBattles ordinary) {
        Line line = lines.get(opponent);
        boolean underWay = pick.number > line.scores.get(pick.side).size();
        if (!underWay && (ordinary.needsBattle(pick.opponent, pick.side) || line.isMostlyLost(1 - pick.side))) {
            return Double.MAX_VALUE / (pick.number + 1);
        }
        double gain = weight * weight * ordinary.variance(pick.opponent) / pick.number / (pick.number + 1);
        // An opponent whose first battles are still under way may be a very slow one.
        return Double.isNaN(gain)
                ? -pick.number
                : gain / line.seconds.getAverage() * (opponent == lastEnded ? WARM_BONUS : 1);
    }

    private Judgement judgement(
            Basis basis, @Nullable Interval difference, String reason, OrdinaryBattles ordinary, List<Integer> scope) {
        Verdict verdict = difference == null ? Verdict.UNDECIDED : Verdict.of(difference, margin);
        return new Judgement(
                verdict,
                difference,
                margin,
                names(indexes(line -> true).stream()
                        .filter(index -> Collections.binarySearch(scope, index) < 0)
                        .toList()),
                difference == null ? "Both robots need a battle against every opponent." : reason,
                basis,
                difference == null ? List.of() : List.of(ordinary.collapses(0), ordinary.collapses(1)),
                verdict == Verdict.UNDECIDED ? battlesNeeded(basis, difference) : 0);
    }

    /** If the difference stays as it seems. The spread narrows with the root of the battles, and a hidden collapse faster. */
    private int battlesNeeded(Basis basis, @Nullable Interval difference) {
        int played =
                lines.stream().mapToInt(line -> (int) line.seconds.getCount()).sum();
        Double width = difference == null ? null : difference.margin();
        if (difference == null || width == null) {
            return Math.max(
                    2,
                    Math.max(
                                    MIN_BATTLES,
                                    2
                                            * opponents.stream()
                                                    .mapToInt(Opponent::leastBattles)
                                                    .sum())
                            - played);
        }
        double lead = Math.abs(difference.mean());
        double growth = Math.pow(width / Math.max(lead, margin - lead), basis == Basis.ALL_BATTLES ? 1 : 2);
        return (int) Math.max(2, Math.ceil(played * (growth - 1)));
    }

    private List<Integer> indexes(Predicate<Line> wanted) {
        return IntStream.range(0, lines.size())
                .filter(index -> wanted.test(lines.get(index)))
                .boxed()
                .toList();
    }

    private List<String> names(List<Integer> indexes) {
        return indexes.stream().map(index -> opponents.get(index).name).toList();
    }
}
