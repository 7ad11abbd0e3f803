package hardpoint.plugins.surfing.waves;

import hardpoint.api.Physics;
import hardpoint.api.Span;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import hardpoint.toolkit.Escape;
import hardpoint.toolkit.Feature;
import hardpoint.toolkit.LogisticLayer;
import hardpoint.toolkit.RadialBasis;
import hardpoint.toolkit.Softmax;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * A neural network that predicts one enemy's aim from the danger models' predictions. The same hidden units rate each
 * cell of guess factors, so it can learn such rules as "it aims where two models agree, unless we are near a wall".
 * Its inputs learn during a battle, so it follows a gun that learns too. A battle shows too few bullets to train it;
 * a recording shows them all.
 */
final class DangerNetwork {
    private static final int BINS_PER_CELL = 3;
    private static final int CELLS = Density.BINS / BINS_PER_CELL;
    private static final int UNITS = 16;
    private static final RadialBasis GUESS_FACTOR = new RadialBasis(-1.2, 1.2, 17);
    private static final RadialBasis FEATURE = new RadialBasis(0, 1, 6);
    private static final double BASIS_WIDTH = 0.4;
    /** As a share of the uniform density. It keeps the logarithm of a danger from falling without limit. */
    private static final double LEAST_DANGER = 0.2;
    /** In guess factors: how far a bullet's credit spreads, and over how much the edge of our reach fades. */
    private static final double TARGET_DEVIATION = 0.035;

    private static final double REACH_FADE = 0.17;

    private static final int EPOCHS = 4;
    private static final double CELL_RATE = 0.06;
    private static final double FEATURE_RATE = 0.12;
    private static final double RATING_RATE = 0.006;
    /** As a share of those rates. */
    private static final double BATTLE_PACE = 0.2;
    /** After this many bullets, the rates fall with the square root of their number. */
    private static final double FULL_RATE_BULLETS = 1500;

    /** What the network is told of one wave: its features, and a row for each cell. */
    record Inputs(float[] features, float[][] cells) {
        /** @param predictions those of the danger models come first */
        static Inputs of(Situation situation, Density[] predictions, int models) {
            float[] features = new float[situation.features().length * FEATURE.count()];
            int offset = 0;
            for (float feature : situation.features()) {
                offset = FEATURE.encode(feature, BASIS_WIDTH, features, offset);
            }
            Span reach = Escape.range(situation.wave());
            float[][] cells = new float[CELLS][cellInputs(models)];
            for (int cell = 0; cell < CELLS; cell++) {
                float[] row = cells[cell];
                for (int model = 0; model < models; model++) {
                    row[model] = (float) Math.log(LEAST_DANGER + CELLS * sumOver(cell, predictions[model]::inBin));
                }
                double guessFactor = guessFactorOf(cell);
                int next = GUESS_FACTOR.encode(guessFactor - situation.frame().offset(), BASIS_WIDTH, row, models);
                row[next] = (float) Physics.clamp((guessFactor - reach.high()) / REACH_FADE, -1, 1);
                row[next + 1] = (float) Physics.clamp((reach.low() - guessFactor) / REACH_FADE, -1, 1);
            }
            return new Inputs(features, cells);
        }
    }

    /** A wave, and where its bullet was. */
    record Example(Inputs inputs, double guessFactor) {}

    private final LogisticLayer fromFeatures;
    private final LogisticLayer fromCell;
    private final LogisticLayer toRating;
    private int bullets;

    private DangerNetwork(LogisticLayer fromFeatures, LogisticLayer fromCell, LogisticLayer toRating, int bullets) {
        this.fromFeatures = fromFeatures;
        this.fromCell = fromCell;
        this.toRating = toRating;
        this.bullets = bullets;
    }

    static DangerNetwork untrained(int models) {
        Random random = new Random(1);
        LogisticLayer fromFeatures = new LogisticLayer(Feature.values().length * FEATURE.count(), UNITS, 0.5);
        LogisticLayer fromCell = new LogisticLayer(cellInputs(models), UNITS, 0.5);
        fromFeatures.randomise(random, 0.05);
        fromCell.randomise(random, 0.2);
        return new DangerNetwork(fromFeatures, fromCell, new LogisticLayer(UNITS, 1, 0.5), 0);
    }

    private static double sumOver(int cell, IntToDoubleFunction ofBin) {
        double sum = 0;
        for (int bin = 0; bin < BINS_PER_CELL; bin++) {
            sum += ofBin.applyAsDouble(cell * BINS_PER_CELL + bin);
        }
        return sum;
    }

    private static int cellInputs(int models) {
        return models + GUESS_FACTOR.count() + 2;
    }

    private static double guessFactorOf(int cell) {
        return Density.guessFactorOf(cell * BINS_PER_CELL + BINS_PER_CELL / 2);
    }

    /** How many it has been trained on. */
    int bullets() {
        return bullets;
    }

    Density predict(Inputs inputs) {
        double[] chances = chances(units(inputs));
        Density density = new Density();
        for (int bin = 0; bin < CELLS * BINS_PER_CELL; bin++) {
            density.add(Span.around(Density.guessFactorOf(bin), 0), chances[bin / BINS_PER_CELL] / BINS_PER_CELL);
        }
        return density;
    }

    private float[][] units(Inputs inputs) {
        float[] shared = fromFeatures.sums(inputs.features);
        float[][] units = new float[CELLS][];
        for (int cell = 0; cell < CELLS; cell++) {
            units[cell] = fromCell.sums(inputs.cells[cell]);
            for (int unit = 0; unit < UNITS; unit++) {
                units[cell][unit] = Math.max(0, units[cell][unit] + shared[unit]);
            }
        }
        return units;
    }

    private double[] chances(float[][] units) {
        double[] ratings = new double[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            ratings[cell] = toRating.sums(units[cell])[0];
        }
        return Softmax.of(ratings);
    }

    /** Stochastic gradient descent on the cross-entropy, at a rate that falls to 0. */
    void train(List<Example> examples) {
        Random random = new Random(bullets);
        List<Example> order = new ArrayList<>(examples);
        double firstPace = 1 / Math.sqrt(1 + bullets / FULL_RATE_BULLETS);
        double steps = EPOCHS * examples.size();
        int step = 0;
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(order, random);
            for (Example example : order) {
                train(example, firstPace * (1 - step++ / steps));
            }
        }
        bullets += examples.size();
    }

    /** Learns in a battle from a bullet that we saw. */
    void sawBullet(Example example) {
        train(example, BATTLE_PACE);
    }

    /** Learns in a battle from a bullet that we never saw, by the chance that one in each bin would have gone unseen. */
    void missedBullet(Inputs inputs, IntToDoubleFunction unseen) {
        step(inputs, BATTLE_PACE, chances -> {
            double[] ratings = new double[CELLS];
            Arrays.setAll(ratings, cell -> Math.log(Double.MIN_NORMAL + chances[cell] * sumOver(cell, unseen)));
            return Softmax.of(ratings);
        });
    }

    private void train(Example example, double pace) {
        step(example.inputs, pace, chances -> targets(example.guessFactor));
    }

    private void step(Inputs inputs, double pace, UnaryOperator<double[]> targetsOf) {
        float[][] units = units(inputs);
        double[] chances = chances(units);
        double[] targets = targetsOf.apply(chances);
        float[] sharedErrors = new float[UNITS];
        for (int cell = 0; cell < CELLS; cell++) {
            float[] error = {(float) (targets[cell] - chances[cell])};
            float[] unitErrors = toRating.passBack(units[cell], error);
            fromCell.adjust(inputs.cells[cell], unitErrors, CELL_RATE * pace);
            toRating.adjust(units[cell], error, RATING_RATE * pace);
            for (int unit = 0; unit < UNITS; unit++) {
                sharedErrors[unit] += unitErrors[unit];
            }
        }
        fromFeatures.adjust(inputs.features, sharedErrors, FEATURE_RATE * pace);
    }

    private static double[] targets(double guessFactor) {
        double[] closeness = new double[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            double deviations = (guessFactorOf(cell) - guessFactor) / TARGET_DEVIATION;
            closeness[cell] = -deviations * deviations / 2;
        }
        return Softmax.of(closeness);
    }

    void save(DataOutput out) throws IOException {
        fromFeatures.save(out);
        fromCell.save(out);
        toRating.save(out);
        out.writeInt(bullets);
    }

    /** A network of this one's shape, from what {@link #save} wrote. */
    DangerNetwork read(DataInput in) throws IOException {
        return new DangerNetwork(fromFeatures.read(in), fromCell.read(in), toRating.read(in), in.readInt());
    }
}
