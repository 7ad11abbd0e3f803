package hardpoint.lab.specialize;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/**
 * What is known of the modes against one opponent, in units of {@link ModeEffects#loss}.
 *
 * @param terms for each mode, the effects that it sums
 * @param baseLoss with no mode
 */
record Belief(Map<Mode, RealVector> terms, double baseLoss, RealVector mean, RealMatrix covariance) {
    /** A mode must be this many deviations better than none to be kept, which keeps the loadout short. */
    private static final double LEAD_TO_KEEP = 0.5;
    /** In one battle, besides those that are expected to gain. More would hide each other, and spoil what memory learns. */
    private static final int MAX_EXPERIMENTS = 3;

    /** What to try next, by Thompson sampling: the best modes under one draw from this belief. */
    List<Mode> draw(Predicate<Mode> usable, RandomGenerator random) {
        RealVector noise = new ArrayRealVector(DoubleStream.generate(random::nextGaussian)
                .limit(mean.getDimension())
                .toArray());
        List<Mode> drawn = best(usable, mean.add(factors(covariance).getL().operate(noise))::dotProduct);
        return Stream.concat(
                        drawn.stream().filter(mode -> effect(mode) < 0),
                        drawn.stream().filter(mode -> effect(mode) >= 0).limit(MAX_EXPERIMENTS))
                .toList();
    }

    List<Mode> winners(Predicate<Mode> usable) {
        return best(
                usable,
                sum -> mean.dotProduct(sum) + LEAD_TO_KEEP * Math.sqrt(sum.dotProduct(covariance.operate(sum))));
    }

    /** A further step counts only while the step before it gains. */
    private List<Mode> best(Predicate<Mode> usable, ToDoubleFunction<RealVector> effect) {
        Map<Mode, Double> effects = new LinkedHashMap<>(Maps.transformValues(
                Maps.filterKeys(
                        terms,
                        mode -> usable.test(mode) && mode.withLesser().skip(1).allMatch(step -> effect(step) < 0)),
                effect::applyAsDouble));
        List<Mode> chosen = new ArrayList<>();
        effects.entrySet().stream()
                .filter(entry -> entry.getValue() < 0)
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .forEachOrdered(mode -> {
                    if (chosen.stream().noneMatch(mode::excludes)) {
                        chosen.add(mode);
                    }
                });
        return chosen;
    }

    /** The points of share that some modes seem to gain together, divided among them. It flatters the winners. */
    Map<String, Double> gains(List<Mode> modes) {
        double total = modes.stream().mapToDouble(this::effect).sum();
        double points = ModeEffects.share(baseLoss + total) - baseShare();
        Map<String, Double> gains = new LinkedHashMap<>();
        modes.forEach(mode -> gains.put(mode.label(), points * effect(mode) / total));
        return gains;
    }

    private double effect(Mode mode) {
        return mean.dotProduct(Objects.requireNonNull(terms.get(mode)));
    }

    double baseShare() {
        return ModeEffects.share(baseLoss);
    }

    /** Rounding leaves a product of matrices a little unsymmetric. */
    static CholeskyDecomposition factors(RealMatrix symmetric) {
        return new CholeskyDecomposition(symmetric.add(symmetric.transpose()).scalarMultiply(0.5));
    }
}
