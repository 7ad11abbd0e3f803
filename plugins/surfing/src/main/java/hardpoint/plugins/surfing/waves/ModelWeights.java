package hardpoint.plugins.surfing.waves;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The share of an enemy's bullets that each model accounts for, by expectation-maximisation over recent waves. A
 * bullet that we never saw is evidence too: it was not where we went, nor where our own bullets did.
 */
final class ModelWeights {
    private static final int MEMORY = 500;
    private static final int STEPS = 4;
    private static final double RECALLED_BULLETS = 10;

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

    /** Starts from the share that a model earned in an earlier battle. */
    void recall(int model, double share) {
        priors[model] += RECALLED_BULLETS * share;
        step();
    }

    double share(int model) {
        return shares[model];
    }

    /** Takes the likelihood that each model gave to what became of one wave. */
    void learn(double[] likelihoods) {
        if (history.size() == MEMORY) {
            history.removeLast();
        }
        history.addFirst(likelihoods);
        for (int step = 0; step < STEPS; step++) {
            step();
        }
    }

    private void step() {
        double[] credit = new double[shares.length];
        double weight = 1;
        for (double[] likelihoods : history) {
            double mixed = Double.MIN_NORMAL;
            for (int model = 0; model < shares.length; model++) {
                mixed += shares[model] * likelihoods[model];
            }
            double scale = weight / mixed;
            for (int model = 0; model < shares.length; model++) {
                credit[model] += scale * likelihoods[model];
            }
            weight *= retention;
        }
        double total = 0;
        for (int model = 0; model < shares.length; model++) {
            shares[model] = priors[model] + shares[model] * credit[model];
            total += shares[model];
        }
        for (int model = 0; model < shares.length; model++) {
            shares[model] /= total;
        }
    }
}
