package hardpoint.plugins.ensemble;

import hardpoint.toolkit.MemoryChecks;
import hardpoint.toolkit.Softmax;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A logarithmic opinion pool: the probability of a bin is the softmax of a weighted sum of each member's rating of it.
 * The weights follow the gradient of the likelihood of what happened. They may turn negative, so a member that is
 * reliably wrong is of use too.
 */
final class OpinionPool {
    /** After about this many waves, the rate falls with the square root of their number. */
    private static final double FULL_RATE_WAVES = 200;

    private final double[] weights;
    private final double firstRate;
    private int waves;

    OpinionPool(double[] firstWeights, double firstRate) {
        weights = firstWeights.clone();
        this.firstRate = firstRate;
    }

    double weight(int member) {
        return weights[member];
    }

    /** @param ratings a row for each member, with a number for each bin */
    double[] probabilities(float[][] ratings) {
        double[] sums = new double[ratings[0].length];
        for (int member = 0; member < ratings.length; member++) {
            for (int bin = 0; bin < sums.length; bin++) {
                sums[bin] += weights[member] * ratings[member][bin];
            }
        }
        return Softmax.of(sums);
    }

    /** Takes the bins that would have hit, both ends included. */
    void learn(float[][] ratings, int firstBin, int lastBin) {
        double[] probabilities = probabilities(ratings);
        double rate = firstRate / Math.sqrt(1 + waves++ / FULL_RATE_WAVES);
        for (int bin = 0; bin < probabilities.length; bin++) {
            double target = firstBin <= bin && bin <= lastBin ? 1.0 / (lastBin - firstBin + 1) : 0;
            for (int member = 0; member < weights.length; member++) {
                weights[member] += rate * (target - probabilities[bin]) * ratings[member][bin];
            }
        }
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(weights.length);
        for (double weight : weights) {
            out.writeFloat((float) weight);
        }
    }

    OpinionPool read(DataInput in) throws IOException {
        MemoryChecks.expect(in, weights.length, "weights");
        double[] saved = new double[weights.length];
        for (int member = 0; member < saved.length; member++) {
            saved[member] = in.readFloat();
        }
        return new OpinionPool(saved, firstRate);
    }
}
