package hardpoint.lab.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.MersenneTwister;

/**
 * One run of CMA-ES over the unit cube, which hands out a whole generation so that all of it can be scored at once. The
 * library asks for one score at a time, so it is run again from its seed, on the scores so far, for each generation.
 */
record CmaEsRun(double[] start, double[] steps, int population, long seed) {
    /** The optimiser has no other way to be stopped in mid-generation. */
    private static final class GenerationComplete extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /**
     * Empty once the run has converged. The first generation begins with the start.
     *
     * @param scores of all the earlier generations, in order
     */
    List<double[]> nextGeneration(List<Double> scores) {
        Iterator<Double> known = scores.iterator();
        List<double[]> generation = new ArrayList<>();
        double[] ones = new double[start.length];
        Arrays.fill(ones, 1);
        ObjectiveFunction collector = new ObjectiveFunction(point -> {
            if (known.hasNext()) {
                return known.next();
            }
            generation.add(point.clone());
            if (generation.size() == (scores.isEmpty() ? 1 + population : population)) {
                throw new GenerationComplete();
            }
            return 0;
        });
        try {
            // A stop fitness of 0 means none.
            new CMAESOptimizer(Integer.MAX_VALUE, 0, true, 0, 0, new MersenneTwister(seed), false, null)
                    .optimize(
                            MaxEval.unlimited(),
                            GoalType.MAXIMIZE,
                            collector,
                            new InitialGuess(start),
                            new SimpleBounds(new double[start.length], ones),
                            new CMAESOptimizer.Sigma(steps),
                            new CMAESOptimizer.PopulationSize(population));
        } catch (GenerationComplete | MathIllegalStateException ended) {
            // The second is a covariance matrix that has collapsed, which ends the run.
        }
        return generation;
    }
}
