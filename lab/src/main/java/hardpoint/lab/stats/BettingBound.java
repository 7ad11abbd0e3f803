package hardpoint.lab.stats;

import java.util.ArrayList;
import java.util.List;

/**
 * A lower bound on a weighted sum of means, for values from 0 to 1 that come in batches. It holds after every batch at
 * once, whatever the distributions, so it allows for low values that are too rare to have been seen yet.
 *
 * <p>This is a confidence sequence by betting (Waudby-Smith and Ramdas, "Estimating means of bounded random variables
 * by betting", 2024), stratified. For a value x of mean m, a guess g and a bet b under 1/g, both fixed beforehand,
 * {@code (1 + b(x - g)) exp(b(g - m))} has an expectation of at most 1. By Ville's inequality, the product of these ever
 * reaches 1/p with a chance of at most p. Each batch bets on the strata in proportion to their weights, so the product
 * depends on their means only through the weighted sum, and can be solved for it.
 */
final class BettingBound {
    /** Shares of the largest safe bet. Large bets suit steady scores, and small ones suit scores that vary widely. */
    private static final double[] BET_SIZES = {0.95, 0.5, 0.2, 0.05, 0.01};
    /** How the error rate is split among those. */
    private static final double[] ERROR_SHARES = {0.5, 0.25, 0.125, 0.0625, 0.0625};
    /** Bets are sized for a guess of at least this, so that guesses near 0 do not make them unlimited. */
    private static final double MIN_GUESS = 0.1;

    /** The first batch has poor guesses, which cost in proportion to the square of the bet. */
    private static final double FIRST_BET = 0.5;

    /** The running mean of some values. */
    private static final class Mean {
        double sum;
        int count;

        void add(double value) {
            sum += value;
            count++;
        }

        double orElse(double fallback) {
            return count == 0 ? fallback : sum / count;
        }
    }

    /** @param ofRobot over all of one robot's strata; the guess for a stratum's first value */
    private record Stratum(double weight, Mean own, Mean ofRobot) {
        double guess() {
            return own.orElse(ofRobot.orElse(0.5));
        }
    }

    private final List<Stratum> strata = new ArrayList<>();
    private final double errorRate;
    private final double[] logProducts = new double[BET_SIZES.length];
    private double totalBet;
    private double bound;

    /** The strata are one robot's battles against each opponent, and then the other robot's. */
    BettingBound(double[] opponentWeights, double errorRate) {
        this.errorRate = errorRate;
        for (Mean ofRobot : List.of(new Mean(), new Mean())) {
            for (double weight : opponentWeights) {
                strata.add(new Stratum(weight, new Mean(), ofRobot));
            }
        }
    }

    double bound() {
        return bound;
    }

    /** @param batch at least one value for each stratum. NaN is a value that was lost, and may have been 0. */
    void add(List<double[]> batch) {
        double largestLoss = 0;
        for (int index = 0; index < strata.size(); index++) {
            Stratum stratum = strata.get(index);
            double guess = Math.max(MIN_GUESS, stratum.own.orElse(1));
            largestLoss = Math.max(largestLoss, guess * stratum.weight / batch.get(index).length);
        }
        double batchBet = (totalBet == 0 ? FIRST_BET : 1) / largestLoss;
        totalBet += batchBet;
        for (int index = 0; index < strata.size(); index++) {
            Stratum stratum = strata.get(index);
            double[] values = batch.get(index);
            for (double value : values) {
                add(stratum, value, batchBet * stratum.weight / values.length);
            }
        }
        for (int size = 0; size < BET_SIZES.length; size++) {
            bound = Math.max(
                    bound,
                    (logProducts[size] + Math.log(errorRate * ERROR_SHARES[size])) / (BET_SIZES[size] * totalBet));
        }
    }

    private void add(Stratum stratum, double value, double largestBet) {
        double guess = Math.min(stratum.guess(), 1 / largestBet);
        boolean lost = Double.isNaN(value);
        for (int size = 0; size < BET_SIZES.length; size++) {
            double bet = BET_SIZES[size] * largestBet;
            logProducts[size] += Math.log(1 + bet * ((lost ? 0 : value) - guess)) + bet * guess;
        }
        if (!lost) {
            stratum.own.add(value);
            stratum.ofRobot.add(value);
        }
    }
}
