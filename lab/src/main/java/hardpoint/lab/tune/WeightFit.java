package hardpoint.lab.tune;

import hardpoint.lab.Progress;
import hardpoint.lab.Tasks;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits feature weights by Adam on their logarithms. Every battle counts equally, however long it was. */
public final class WeightFit {
    private static final int BATCH = 256;
    private static final double RATE = 0.08;
    private static final double MOMENTUM = 0.9;
    private static final double SCALE_MEMORY = 0.99;
    /** A weight that ends below this share of the largest is set to 0, which spares the robot that feature. */
    private static final double NEGLIGIBLE = 0.015;

    private static final int JUDGED_QUESTIONS = 600;

    private record Pick(KnnTrainingSet battle, KnnTrainingSet.Question question) {}

    private WeightFit() {}

    /** A weight that starts at 0 stays there. */
    public static List<Double> fit(
            List<KnnTrainingSet> battles, List<Double> start, double max, int steps, Tasks tasks) {
        RandomGenerator random = new SplittableRandom(1);
        double[] weights = toArray(start);
        double[] velocity = new double[weights.length];
        double[] scale = new double[weights.length];
        try (Progress progress = new Progress("fitting", steps)) {
            for (int step = 1; step <= steps; step++) {
                List<Pick> batch = Stream.generate(() -> battles.get(random.nextInt(battles.size())))
                        .map(battle -> new Pick(battle, battle.questions.get(random.nextInt(battle.questions.size()))))
                        .limit(BATCH)
                        .toList();
                List<Likelihood> results = tasks.map(batch, pick -> Likelihood.of(pick.battle, pick.question, weights));
                double rate = RATE * Math.min(1, 2 * (1 - (step - 1.0) / steps));
                for (int feature = 0; feature < weights.length; feature++) {
                    int axis = feature;
                    double slope = weights[axis]
                            * results.stream()
                                    .mapToDouble(result -> result.gradient()[axis])
                                    .sum()
                            / BATCH;
                    velocity[axis] += (1 - MOMENTUM) * (slope - velocity[axis]);
                    scale[axis] += (1 - SCALE_MEMORY) * (slope * slope - scale[axis]);
                    double move = velocity[axis]
                            / (1 - Math.pow(MOMENTUM, step))
                            / (Math.sqrt(scale[axis] / (1 - Math.pow(SCALE_MEMORY, step))) + 1e-9);
                    weights[axis] = Math.min(max, weights[axis] * Math.exp(rate * move));
                }
                progress.step();
            }
        }
        double largest = Arrays.stream(weights).max().orElseThrow();
        return Arrays.stream(weights)
                .mapToObj(weight -> weight < NEGLIGIBLE * largest ? 0 : Math.rint(100 * weight) / 100)
                .toList();
    }

    /** The bits a question that one set of weights gains on another. */
    public static Interval gain(List<KnnTrainingSet> battles, List<Double> fitted, List<Double> base, Tasks tasks) {
        double[] one = toArray(fitted);
        double[] other = toArray(base);
        List<Double> gains = tasks.map(
                battles,
                battle -> IntStream.iterate(
                                0,
                                index -> index < battle.questions.size(),
                                index -> index + 1 + battle.questions.size() / JUDGED_QUESTIONS)
                        .mapToObj(battle.questions::get)
                        .mapToDouble(
                                question -> Likelihood.of(battle, question, one).bits()
                                        - Likelihood.of(battle, question, other).bits())
                        .average()
                        .orElseThrow());
        return Estimate.of(toArray(gains)).interval();
    }

    private static double[] toArray(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).toArray();
    }
}
