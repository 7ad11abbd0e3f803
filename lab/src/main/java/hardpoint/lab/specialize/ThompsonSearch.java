package hardpoint.lab.specialize;

import hardpoint.lab.stats.Bounds;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/**
 * Tries many changes at once by Thompson sampling on a linear model, so that every battle tells of every slot. A change
 * that looks bad is soon no longer drawn.
 */
final class ThompsonSearch {
    /** The deviation of one battle's loss. */
    private static final double NOISE = 0.45;
    /** A change must be this many deviations better than none to be kept, which keeps the loadout short. */
    private static final double LEAD_TO_KEEP = 0.3;

    private static final double LOSS_SCALE = 10;
    private static final double PRIOR_DEVIATION = 10;

    private final List<LoadoutChange> changes;
    private final List<String> labels;
    private final RealMatrix precision;
    private final RealVector evidence;

    ThompsonSearch(List<LoadoutChange> changes) {
        this.changes = changes;
        labels = LoadoutChange.labels(changes);
        // The last term is the loss with no change.
        precision = new Array2DRowRealMatrix(changes.size() + 1, changes.size() + 1);
        evidence = new ArrayRealVector(changes.size() + 1);
        precision.setEntry(changes.size(), changes.size(), Math.pow(PRIOR_DEVIATION, -2));
        for (int term = 0; term < changes.size(); term++) {
            LoadoutChange.Kind kind = changes.get(term).kind();
            precision.setEntry(term, term, Math.pow(kind.spread, -2));
            evidence.setEntry(term, kind.expected * precision.getEntry(term, term));
        }
    }

    /**
     * The arcsine transform of the share conceded, which is about as noisy against a weak opponent as against a strong
     * one. For a small share it is the square root.
     */
    static double loss(double share) {
        return LOSS_SCALE * Math.acos(Math.sqrt(Bounds.PERCENT.clip(share) / 100));
    }

    void add(Checkpoint.Trial trial) {
        int[] terms = terms(trial.labels());
        for (int term : terms) {
            evidence.addToEntry(term, loss(trial.share()) / (NOISE * NOISE));
            for (int other : terms) {
                precision.addToEntry(term, other, 1 / (NOISE * NOISE));
            }
        }
    }

    /** What to try next: the best changes under one draw from the present belief. */
    List<LoadoutChange> draw(RandomGenerator random) {
        CholeskyDecomposition factors = new CholeskyDecomposition(precision);
        RealVector noise = new ArrayRealVector(DoubleStream.generate(random::nextGaussian)
                .limit(evidence.getDimension())
                .toArray());
        return best(factors.getSolver().solve(evidence.add(factors.getL().operate(noise)))::getEntry);
    }

    List<LoadoutChange> winners() {
        RealMatrix covariance = new CholeskyDecomposition(precision).getSolver().getInverse();
        RealVector effects = covariance.operate(evidence);
        return best(term -> effects.getEntry(term) + LEAD_TO_KEEP * Math.sqrt(covariance.getEntry(term, term)));
    }

    /** The share that some changes seem to score together. It flatters the winners, which the same battles chose. */
    double share(List<LoadoutChange> chosen) {
        RealVector effects = new CholeskyDecomposition(precision).getSolver().solve(evidence);
        int[] terms = terms(LoadoutChange.labels(chosen));
        double loss =
                Math.max(0, Arrays.stream(terms).mapToDouble(effects::getEntry).sum());
        // The mean of a noisy loss's share lies a little nearer to 50 than the share of its mean.
        double noise = NOISE / LOSS_SCALE;
        return 50 + 50 * Math.cos(Math.min(Math.PI, 2 * loss / LOSS_SCALE)) * Math.exp(-2 * noise * noise);
    }

    /** The points of share that each of these changes seems to add to the others, by its label. */
    Map<String, Double> gains(List<LoadoutChange> chosen) {
        Map<String, Double> gains = new LinkedHashMap<>();
        for (LoadoutChange change : chosen) {
            List<LoadoutChange> others =
                    chosen.stream().filter(other -> !other.equals(change)).toList();
            gains.put(change.label(), share(chosen) - share(others));
        }
        return gains;
    }

    private List<LoadoutChange> best(IntToDoubleFunction effect) {
        Map<String, Integer> bySlot = new LinkedHashMap<>();
        IntStream.range(0, changes.size())
                .filter(term -> effect.applyAsDouble(term) < 0)
                .forEach(term -> bySlot.merge(
                        changes.get(term).slot(),
                        term,
                        (one, other) -> effect.applyAsDouble(one) <= effect.applyAsDouble(other) ? one : other));
        return bySlot.values().stream().map(changes::get).toList();
    }

    private int[] terms(List<String> chosen) {
        return IntStream.concat(
                        chosen.stream().mapToInt(labels::indexOf).filter(term -> term >= 0),
                        IntStream.of(changes.size()))
                .toArray();
    }
}
