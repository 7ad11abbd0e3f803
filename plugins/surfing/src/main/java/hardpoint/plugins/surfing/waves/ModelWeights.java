package hardpoint.plugins.surfing.waves;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The weight of each danger model: the share of an enemy's bullets that it explains, found by expectation-maximisation
 * over recent waves. A bullet that we never saw is evidence too, since it was neither where we drove nor in a bullet
 * shadow.
 */
final class ModelWeights {
    private static final int HISTORY_LENGTH = 500;
    private static final int STEPS = 4;
    private static final double SAVED_WEIGHT_IN_BULLETS = 10;

    private final double[] priors;
    private final double retention;
    private final double[] shares;
    private final Deque<double[]> history = new ArrayDeque<>();

    ModelWeights(double[] priors, double retention) {
        this.priors = priors;
        this.retention = retention;
        shares = new double[priors.length];
        step();
    }

    /** Raises a model's starting weight by the share that it had in an earlier battle. */
    void addSavedWeight(int model, double share) {
        addPrior(model, SAVED_WEIGHT_IN_BULLETS * share);
    }

    /** Raises a model's starting weight by a number of bullets that it is assumed to have predicted. */
    void addPrior(int model, double bullets) {
        priors[model] += bullets;
        step();
    }

    double share(int model) {
        return shares[model];
    }

    /** Takes the likelihood that each model gave to one wave's outcome. */
    void learn(double[] likelihoods) {
        if (history.size() == HISTORY_LENGTH) {
            history.removeLast();
        }
        history.addFirst(likelihoods);
        for (int step = 0; step < STEPS; step++) {
            step();
        }
    }

    private void step() {
        double[] responsibility = new double[shares.length];
        double weight = 1;
        for (double[] likelihoods : history) {
            double mixed = Double.MIN_NORMAL;
            for (int model = 0; model < shares.length; model++) {
                mixed += shares[model] * likelihoods[model];
            }
            double scale = weight / mixed;
            for (int model = 0; model < shares.length; model++) {
                responsibility[model] += scale * likelihoods[model];
            }
            weight *= retention;
        }
        double total = 0;
        for (int model = 0; model < shares.length; model++) {
            shares[model] = priors[model] + shares[model] * responsibility[model];
            total += shares[model];
        }
        for (int model = 0; model < shares.length; model++) {
            shares[model] /= total;
        }
    }
}
