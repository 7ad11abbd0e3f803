package hardpoint.lab.tune;

import hardpoint.api.Fittable;
import java.util.Arrays;
import java.util.PriorityQueue;

/**
 * How likely the nearest examples make a question's true answer, in bits above a uniform guess, and how that changes
 * with each feature's weight. Neighbours count by {@link Fittable#weight}.
 */
record Likelihood(double bits, double[] gradient) {
    private static final double UNIFORM_DENSITY = 0.5;
    /** The probability kept for answers that no neighbour predicted. */
    private static final double UNIFORM_SHARE = 0.1;

    private static final double LEAST_DEVIATION = 0.04;

    static Likelihood of(KnnTrainingSet examples, KnnTrainingSet.Question question, double[] weights) {
        float[] distances = distances(examples, question, weights);
        int[] nearest = nearest(distances, question.neighbours());
        double least = distances[nearest[0]];
        double cutOff =
                distances.length > nearest.length ? Fittable.cutOff(least, distances[nearest[nearest.length - 1]]) : 0;
        double deviation = Math.max(LEAST_DEVIATION, 0.4 * question.truth().width());
        double[] shares = new double[nearest.length];
        double[] densities = new double[nearest.length];
        double total = 0;
        double weighted = 0;
        for (int index = 0; index < nearest.length; index++) {
            double miss = (examples.outcomes[nearest[index]] - question.truth().middle()) / deviation;
            shares[index] = Fittable.weight(distances[nearest[index]], least, cutOff);
            densities[index] = Math.exp(-miss * miss / 2) / (deviation * Math.sqrt(2 * Math.PI));
            total += shares[index];
            weighted += shares[index] * densities[index];
        }
        double mean = weighted / total;
        double density = UNIFORM_SHARE * UNIFORM_DENSITY + (1 - UNIFORM_SHARE) * mean;
        double scale = (1 - UNIFORM_SHARE) / (total * density * Math.log(2));
        // The cut-off moves with the weights too; the outer neighbours together show how, with less noise than one.
        int outer = 1 + nearest.length / 8;
        double cutOffSlope = cutOff * (Arrays.stream(densities).sum() - nearest.length * mean) / outer;
        double[] gradient = new double[weights.length];
        for (int index = 0; index < nearest.length; index++) {
            double slope = scale
                    * ((shares[index] + cutOff) * (mean - densities[index])
                            + (index >= nearest.length - outer ? cutOffSlope : 0));
            for (int feature = 0; feature < weights.length; feature++) {
                gradient[feature] +=
                        slope * Math.abs(examples.columns[feature][nearest[index]] - question.features()[feature]);
            }
        }
        return new Likelihood(Math.log(density / UNIFORM_DENSITY) / Math.log(2), gradient);
    }

    private static float[] distances(KnnTrainingSet examples, KnnTrainingSet.Question question, double[] weights) {
        float[] distances = new float[question.known()];
        for (int feature = 0; feature < weights.length; feature++) {
            float[] column = examples.columns[feature];
            float value = question.features()[feature];
            float weight = (float) weights[feature];
            for (int example = 0; example < distances.length; example++) {
                distances[example] += weight * Math.abs(column[example] - value);
            }
        }
        return distances;
    }

    private static int[] nearest(float[] distances, int count) {
        PriorityQueue<Integer> farthestFirst =
                new PriorityQueue<>((one, other) -> Float.compare(distances[other], distances[one]));
        float bar = Float.POSITIVE_INFINITY;
        for (int example = distances.length - 1; example >= 0; example--) {
            if (distances[example] < bar) {
                farthestFirst.add(example);
                if (farthestFirst.size() > count) {
                    bar = distances[farthestFirst.remove()];
                }
            }
        }
        int[] nearestFirst = new int[farthestFirst.size()];
        for (int rank = nearestFirst.length - 1; rank >= 0; rank--) {
            nearestFirst[rank] = farthestFirst.remove();
        }
        return nearestFirst;
    }
}
