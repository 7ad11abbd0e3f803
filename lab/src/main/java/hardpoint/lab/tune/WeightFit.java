package hardpoint.lab.tune;

import com.google.common.primitives.Doubles;
import hardpoint.lab.Progress;
import hardpoint.lab.Tasks;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits feature weights by Adam on their logarithms. Every battle counts equally, however long it was. */
final class WeightFit {
    private static final int BATCH = 256;
    private static final double RATE = 0.08;
    private static final double BETA_1 = 0.9;
    private static final double BETA_2 = 0.99;
    /** A weight that ends below this share of the largest is set to 0, which spares the robot that feature. */
    private static final double NEGLIGIBLE = 0.015;

    private static final int MEASURED_QUESTIONS = 600;

    /**
     * What one recording yielded.
     *
     * @param sets one for each instance of the part
     * @param weights those that the loadout has for that opponent
     */
    record Examples(List<KnnTrainingSet> sets, List<Double> weights) {}

    private record Pick(KnnTrainingSet set, KnnTrainingSet.Question question) {}

    private WeightFit() {}

    /** A weight that starts at 0 stays there. */
    static List<Double> fit(List<Examples> battles, List<Double> start, double max, int steps, Tasks tasks) {
        RandomGenerator random = new SplittableRandom(1);
        double[] weights = Doubles.toArray(start);
        double[] velocity = new double[weights.length];
        double[] scale = new double[weights.length];
        try (Progress progress = new Progress("fitting", steps)) {
            for (int step = 1; step <= steps; step++) {
                List<Pick> batch = Stream.generate(() -> battles.get(random.nextInt(battles.size())))
                        .map(battle -> battle.sets.get(random.nextInt(battle.sets.size())))
                        .map(set -> new Pick(set, set.questions.get(random.nextInt(set.questions.size()))))
                        .limit(BATCH)
                        .toList();
                List<Likelihood> results = tasks.map(batch, pick -> Likelihood.of(pick.set, pick.question, weights));
                double rate = RATE * Math.min(1, 2 * (1 - (step - 1.0) / steps));
                for (int feature = 0; feature < weights.length; feature++) {
                    int axis = feature;
                    double slope = weights[axis]
                            * results.stream()
                                    .mapToDouble(result -> result.gradient()[axis])
                                    .sum()
                            / BATCH;
                    velocity[axis] += (1 - BETA_1) * (slope - velocity[axis]);
                    scale[axis] += (1 - BETA_2) * (slope * slope - scale[axis]);
                    double move = velocity[axis]
                            / (1 - Math.pow(BETA_1, step))
                            / (Math.sqrt(scale[axis] / (1 - Math.pow(BETA_2, step))) + 1e-9);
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

    /** The bits a question that new weights gain in one battle. */
    static double gain(Examples battle, List<Double> fitted) {
        double[] one = Doubles.toArray(fitted);
        double[] other = Doubles.toArray(battle.weights);
        return battle.sets.stream()
                .flatMapToDouble(set -> IntStream.iterate(
                                0,
                                index -> index < set.questions.size(),
                                index -> index + 1 + set.questions.size() / MEASURED_QUESTIONS)
                        .mapToObj(set.questions::get)
                        .mapToDouble(
                                question -> Likelihood.of(set, question, one).bits()
                                        - Likelihood.of(set, question, other).bits()))
                .average()
                .orElseThrow();
    }
}
