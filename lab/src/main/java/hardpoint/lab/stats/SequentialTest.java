package hardpoint.lab.stats;

import hardpoint.assembly.UserError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * Decides whether A scores more than B over a league, playing no more than it needs to.
 *
 * <p>It looks at the results a fixed number of times, each after half as many battles again, and splits the 5% chance
 * of error equally among the looks, so stopping early costs no trust. Between looks, each pair of battles goes to
 * the opponent where it cuts the variance most for its time.
 */
public final class SequentialTest {
    private static final double ERROR_RATE = 0.05;
    private static final double GROWTH = 1.5;
    private static final int MIN_FIRST_PAIRS = 8;
    /** Pulls an opponent's variance towards the league's, lest two lucky battles starve it of more. */
    private static final double PRIOR_BATTLES = 3;

    /** What the test concluded about A. */
    public enum Verdict {
        BETTER,
        WORSE,
        NO_DIFFERENCE,
        UNDECIDED
    }

    /** The scores of both robots against one opponent, and what a battle there costs. */
    public record Scores(List<Double> a, List<Double> b, double seconds) {
        boolean usable() {
            return a.size() > 1 && b.size() > 1;
        }

        Estimate difference() {
            return Estimate.of(values(a)).minus(Estimate.of(values(b)));
        }

        double variance() {
            return usable() ? StatUtils.variance(values(a)) + StatUtils.variance(values(b)) : 0;
        }

        private static double[] values(List<Double> scores) {
            return scores.stream().mapToDouble(Double::doubleValue).toArray();
        }
    }

    /** Plays until each robot has had this many battles against each opponent, and returns all their scores. */
    public interface ScoreSource {
        List<Scores> play(List<Integer> battles);
    }

    /** @param difference A less B, with an interval that holds at 95% wherever the test stops */
    public record Result(Verdict verdict, Interval difference, double margin) {}

    private final List<Double> weights;
    private final double margin;
    private final List<Integer> pairsAtLook = new ArrayList<>();

    /** @param margin a difference smaller than this is none */
    public SequentialTest(List<Double> weights, double margin, int maxBattles) {
        this.weights = weights;
        this.margin = margin;
        int pairs = weights.size() * Math.max(2, (MIN_FIRST_PAIRS + weights.size() - 1) / weights.size());
        if (2 * pairs > maxBattles) {
            throw new UserError("a comparison over this league needs at least " + 2 * pairs + " battles");
        }
        for (; pairs < maxBattles / 2; pairs = (int) (pairs * GROWTH)) {
            pairsAtLook.add(pairs);
        }
        pairsAtLook.add(maxBattles / 2);
    }

    public Result run(ScoreSource arbiter) {
        int[] battles = new int[weights.size()];
        Arrays.fill(battles, pairsAtLook.get(0) / weights.size());
        for (int look = 1; ; look++) {
            List<Scores> scores = arbiter.play(Arrays.stream(battles).boxed().toList());
            Result result = judge(scores);
            if (result.verdict != Verdict.UNDECIDED || look == pairsAtLook.size()) {
                return result;
            }
            allocate(scores, battles, pairsAtLook.get(look) - pairsAtLook.get(look - 1));
        }
    }

    private Result judge(List<Scores> scores) {
        List<Integer> usable = IntStream.range(0, scores.size())
                .filter(index -> scores.get(index).usable())
                .boxed()
                .toList();
        if (usable.isEmpty()) {
            throw new UserError("no opponent gave both robots two complete battles");
        }
        double total = usable.stream().mapToDouble(weights::get).sum();
        Estimate difference = Estimate.sum(
                usable.stream().map(index -> scores.get(index).difference()).toList(),
                index -> weights.get(usable.get(index)) / total);
        double doubt = difference.margin(ERROR_RATE / pairsAtLook.size());
        double size = Math.abs(difference.mean());
        Verdict verdict = size > doubt
                ? (difference.mean() > 0 ? Verdict.BETTER : Verdict.WORSE)
                : size + doubt < margin ? Verdict.NO_DIFFERENCE : Verdict.UNDECIDED;
        return new Result(verdict, new Interval(difference.mean(), doubt), margin);
    }

    private void allocate(List<Scores> scores, int[] battles, int pairs) {
        double pooled = scores.stream().mapToDouble(Scores::variance).average().orElse(0);
        double[] worth = new double[battles.length];
        for (int index = 0; index < worth.length; index++) {
            Scores seen = scores.get(index);
            double variance = ((battles[index] - 1) * seen.variance() + PRIOR_BATTLES * pooled)
                    / (battles[index] - 1 + PRIOR_BATTLES);
            worth[index] = seen.usable() ? weights.get(index) * weights.get(index) * variance / seen.seconds : 0;
        }
        ToDoubleFunction<Integer> gain = index -> worth[index] / (battles[index] * (battles[index] + 1.0));
        PriorityQueue<Integer> best =
                new PriorityQueue<>(Comparator.comparingDouble(gain).reversed());
        IntStream.range(0, worth.length).forEach(best::add);
        for (int pair = 0; pair < pairs; pair++) {
            int index = best.remove();
            battles[index]++;
            best.add(index);
        }
    }
}
