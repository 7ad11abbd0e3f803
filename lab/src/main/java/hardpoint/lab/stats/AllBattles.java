package hardpoint.lab.stats;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An interval for A's mean score less B's that holds however the scores are distributed, and however often it is looked
 * at. Any opponent can hide a collapse, so it takes the battles in batches that have each in proportion to its weight.
 * Each end takes a battle that did not count for the score that would move that end outwards.
 */
final class AllBattles {
    private static final double ERROR_RATE = 0.05;
    /** Clear differences are decided by then, and a lead any earlier says little. */
    private static final int EVEN_BATTLES = 96;
    /** With fewer battles than this allows, the spread of a robot's scores would cost more than was saved. */
    private static final int MAX_RATIO = 4;

    private final double[] weights;
    private final Bounds bounds;
    private final double margin;
    private final List<BettingBound> leads;
    /** By side, and then by opponent. */
    private final int[][] used;

    private final int[][] batch;

    /** @param weights of the opponents, which add up to 1 */
    AllBattles(double[] weights, Bounds bounds, double margin) {
        this.weights = weights;
        this.bounds = bounds;
        this.margin = margin;
        leads = List.of(new BettingBound(weights, ERROR_RATE / 2), new BettingBound(weights, ERROR_RATE / 2));
        used = new int[2][weights.length];
        batch = new int[2][weights.length];
        planBatch(1);
    }

    boolean isFor(double[] otherWeights, Bounds otherBounds) {
        return Arrays.equals(weights, otherWeights) && bounds.equals(otherBounds);
    }

    /** How many batches past those already taken so many battles would fill. */
    double batchesAhead(int opponent, int side, int battles) {
        return (battles - used[side][opponent]) / (double) batch[side][opponent];
    }

    /** Takes every batch that is complete. Null until both robots have a battle that counts against every opponent. */
    @Nullable
    Interval difference(List<Scores> league) {
        while (IntStream.range(0, 2 * weights.length)
                .allMatch(each -> batchesAhead(
                                each / 2,
                                each % 2,
                                league.get(each / 2).of(each % 2).size())
                        >= 1)) {
            takeBatch(league);
        }
        double lead = Scores.mean(league, 0) - Scores.mean(league, 1);
        double width = bounds.width();
        return Double.isNaN(lead)
                ? null
                : Interval.between(
                        width * (leads.get(0).bound() - 1),
                        lead,
                        width * (1 - leads.get(1).bound()));
    }

    /** A lead's strata are what one robot took and what the other gave up. Their means add up to 1 plus the lead. */
    private void takeBatch(List<Scores> league) {
        for (int side = 0; side < 2; side++) {
            leads.get(side)
                    .add(Stream.concat(
                                    shares(league, side, score -> score - bounds.min()),
                                    shares(league, 1 - side, score -> bounds.max() - score))
                            .toList());
        }
        List<Scores> taken = new ArrayList<>();
        for (Scores scores : league) {
            int opponent = taken.size();
            used[0][opponent] += batch[0][opponent];
            used[1][opponent] += batch[1][opponent];
            taken.add(new Scores(
                    scores.weight(),
                    scores.a().subList(0, used[0][opponent]),
                    scores.b().subList(0, used[1][opponent])));
        }
        planBatch(
                Arrays.stream(used).flatMapToInt(Arrays::stream).sum() < EVEN_BATTLES ? 1 : battlesOfAForOneOfB(taken));
    }

    private Stream<double[]> shares(List<Scores> league, int side, DoubleUnaryOperator points) {
        return IntStream.range(0, weights.length)
                .mapToObj(opponent -> league.get(opponent).of(side).stream()
                        .skip(used[side][opponent])
                        .limit(batch[side][opponent])
                        .mapToDouble(score -> points.applyAsDouble(score) / bounds.width())
                        .toArray());
    }

    /**
     * A lead is shown by ruling out that the leader's rare battles are much worse, and the other's much better. Each
     * needs battles in proportion to how far its scores could move that way. No difference needs both ways.
     */
    private double battlesOfAForOneOfB(List<Scores> taken) {
        double a = Scores.mean(taken, 0);
        double b = Scores.mean(taken, 1);
        if (a - b > margin / 2) {
            return (a - bounds.min()) / (bounds.max() - b);
        }
        return b - a > margin / 2 ? (bounds.max() - a) / (b - bounds.min()) : 1;
    }

    private void planBatch(double ratio) {
        double lightest = Math.max(Doubles.min(weights), Doubles.max(weights) / MAX_RATIO);
        for (int side = 0; side < 2; side++) {
            double seasons = Math.rint(Math.min(MAX_RATIO, Math.max(1, side == 0 ? ratio : 1 / ratio)));
            Arrays.setAll(batch[side], opponent ->
                    (int) Math.max(1, Math.round(seasons * weights[opponent] / lightest)));
        }
    }
}
