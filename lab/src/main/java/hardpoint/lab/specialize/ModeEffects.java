package hardpoint.lab.specialize;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import hardpoint.api.Physics;
import hardpoint.lab.stats.Bounds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.stat.descriptive.StreamingStatistics;

/**
 * What each mode does against each opponent, by a hierarchical linear model. A mode's effect is the sum of a part that
 * all opponents share, a part that follows how the base fares against the opponent, and a part that is the opponent's
 * own. So a battle tells of every mode in it, and most of opponents that are alike.
 */
final class ModeEffects {
    /** The deviation of one battle's loss. */
    static final double NOISE = 0.4;

    private static final double LOSS_SCALE = 10;
    /** How much a battle counts that another base fought. */
    private static final double EARLIER_WEIGHT = 0.5;
    /** A constant, the base's loss and the damage that it deals. */
    private static final int TRAITS = 3;

    /**
     * The battles against one opponent.
     *
     * @param trials the base's own battle first
     * @param earlier series of other bases
     */
    record Battles(List<Notes.Trial> trials, List<List<Notes.Trial>> earlier) {}

    /** An opponent's own battles, as a Gaussian likelihood of its effects. */
    private record Evidence(RealMatrix precision, RealVector sum) {}

    private final List<Mode> modes;
    private final Map<String, RealVector> terms = new HashMap<>();
    private final RealMatrix ownPrecision;
    private final StreamingStatistics losses = new StreamingStatistics();
    private final StreamingStatistics damages = new StreamingStatistics();
    private final RealMatrix sharedCovariance;
    private final RealVector sharedMean;

    /** A further step of a setting comes into play once the step before it has been tried. */
    ModeEffects(List<Mode> possible, List<Battles> opponents) {
        Set<String> tried = opponents.stream()
                .flatMap(each -> Stream.concat(Stream.of(each.trials), each.earlier.stream()))
                .flatMap(List::stream)
                .flatMap(trial -> trial.labels().stream())
                .collect(Collectors.toSet());
        modes = possible.stream()
                .filter(mode -> mode.kind() != Mode.Kind.SETTING
                        || mode.withLesser().skip(1).map(Mode::label).allMatch(tried::contains))
                .toList();
        int size = modes.size();
        RealMatrix precision = new Array2DRowRealMatrix(TRAITS * size, TRAITS * size);
        RealVector sum = new ArrayRealVector(TRAITS * size);
        ownPrecision = new Array2DRowRealMatrix(size, size);
        for (int term = 0; term < size; term++) {
            Mode mode = modes.get(term);
            RealVector steps = new ArrayRealVector(size);
            mode.withLesser().forEach(step -> steps.setEntry(modes.indexOf(step), 1));
            terms.put(mode.label(), steps);
            ownPrecision.setEntry(term, term, Math.pow(mode.kind().own, -2));
            for (int trait = 0; trait < TRAITS; trait++) {
                double deviation = mode.kind().shared / (trait == 0 ? 1 : 2);
                precision.setEntry(trait * size + term, trait * size + term, Math.pow(deviation, -2));
            }
            sum.setEntry(term, mode.kind().expected * precision.getEntry(term, term));
        }
        for (Battles opponent : opponents) {
            losses.addValue(loss(opponent.trials.get(0).share()));
            damages.addValue(opponent.trials.get(0).dealt());
        }
        for (Battles opponent : opponents) {
            if (opponent.trials.size() > 1 || !opponent.earlier.isEmpty()) {
                Evidence own = evidence(opponent);
                // What is left of its evidence once its own part of the effects is allowed for.
                RealMatrix left = ownPrecision.multiply(inverse(ownPrecision.add(own.precision)));
                RealMatrix traits = traits(opponent);
                precision = precision.add(traits.transpose()
                        .multiply(left.multiply(own.precision))
                        .multiply(traits));
                sum = sum.add(traits.preMultiply(left.operate(own.sum)));
            }
        }
        sharedCovariance = inverse(precision);
        sharedMean = sharedCovariance.operate(sum);
    }

    /** The arcsine transform of the share conceded, which is about as noisy against a weak opponent as a strong one. */
    static double loss(double share) {
        return LOSS_SCALE * Math.acos(Math.sqrt(Bounds.PERCENT.clip(share) / 100));
    }

    static double share(double loss) {
        return 100 * Math.pow(Math.cos(Physics.clamp(loss / LOSS_SCALE, 0, Math.PI / 2)), 2);
    }

    /** Modes do more where the base loses more. */
    private static double scale(Battles opponent) {
        return Physics.clamp(loss(opponent.trials.get(0).share()) / 3, 1, 2.5);
    }

    /** Turns the shared effects into those expected against this opponent. */
    private RealMatrix traits(Battles opponent) {
        Notes.Trial base = opponent.trials.get(0);
        double[] values = {
            1,
            (loss(base.share()) - losses.getMean()) / (losses.getStandardDeviation() + NOISE),
            (base.dealt() - damages.getMean()) / (damages.getStandardDeviation() + 5)
        };
        RealMatrix traits = new Array2DRowRealMatrix(modes.size(), TRAITS * modes.size());
        for (int column = 0; column < traits.getColumnDimension(); column++) {
            traits.setEntry(column % modes.size(), column, values[column / modes.size()]);
        }
        return traits;
    }

    private RealVector termsOf(List<String> labels) {
        return labels.stream()
                .map(terms::get)
                .filter(Objects::nonNull)
                .reduce(new ArrayRealVector(modes.size()), RealVector::add);
    }

    /** Only the differences within a series count, since each has a level of its own. */
    private Evidence evidence(Battles opponent) {
        RealMatrix precision = new Array2DRowRealMatrix(modes.size(), modes.size());
        RealVector sum = new ArrayRealVector(modes.size());
        double weight = 1 / (NOISE * NOISE);
        for (List<Notes.Trial> series : Iterables.concat(List.of(opponent.trials), opponent.earlier)) {
            RealVector usual = meanTerms(series);
            for (Notes.Trial trial : series) {
                RealVector row = termsOf(trial.labels()).subtract(usual).mapMultiply(scale(opponent));
                precision = precision.add(row.outerProduct(row).scalarMultiply(weight));
                sum = sum.add(row.mapMultiply(weight * loss(trial.share())));
            }
            weight = EARLIER_WEIGHT / (NOISE * NOISE);
        }
        return new Evidence(precision, sum);
    }

    private RealVector meanTerms(List<Notes.Trial> series) {
        return termsOf(series.stream().flatMap(trial -> trial.labels().stream()).toList())
                .mapDivide(series.size());
    }

    Belief about(Battles opponent) {
        Evidence own = evidence(opponent);
        RealMatrix ownCovariance = inverse(ownPrecision.add(own.precision));
        RealMatrix fromShared = ownCovariance.multiply(ownPrecision).multiply(traits(opponent));
        double scale = scale(opponent);
        RealVector mean = ownCovariance
                .operate(own.sum)
                .add(fromShared.operate(sharedMean))
                .mapMultiply(scale);
        RealMatrix covariance = ownCovariance
                .add(fromShared.multiply(sharedCovariance).multiply(fromShared.transpose()))
                .scalarMultiply(scale * scale);
        double meanLoss = opponent.trials.stream()
                .mapToDouble(trial -> loss(trial.share()))
                .average()
                .orElseThrow();
        return new Belief(
                Maps.toMap(modes, mode -> termsOf(List.of(mode.label()))),
                meanLoss - mean.dotProduct(meanTerms(opponent.trials)),
                mean,
                covariance);
    }

    private static RealMatrix inverse(RealMatrix symmetric) {
        return Belief.factors(symmetric).getSolver().getInverse();
    }
}
