package hardpoint.toolkit;

import hardpoint.api.Fittable;
import hardpoint.api.Notebook;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A kNN view, as in dynamic clustering: stores guess factors by their features, and weights those of the most similar
 * situations.
 */
public final class Neighbourhood implements Fittable {

    /**
     * A duel of equals lasts some 200,000 turns. Past this many samples, ever fewer are kept, to fit a rumble client's
     * heap.
     */
    private static final int THINNING_THRESHOLD = 50_000;

    private static final int THINNING_STEP = 5000;

    private final int[] used;
    private final float[] weights;
    private final int neighbours;
    private final KdTree tree;
    private final int featureCount;
    private final List<KnnSample> samples = new ArrayList<>();

    /** Each sample's two ends again, side by side, since a search would find the samples scattered in memory. */
    private double[] outcomes = new double[2];

    private int restored;
    private int offered;
    private @Nullable Notebook notebook;

    /** Distance is the weighted sum of the differences of features. Those of weight 0 cost nothing. */
    public Neighbourhood(List<Double> featureWeights, int neighbours) {
        this.neighbours = neighbours;
        featureCount = featureWeights.size();
        used = IntStream.range(0, featureWeights.size())
                .filter(index -> featureWeights.get(index) > 0)
                .toArray();
        weights = new float[used.length];
        for (int index = 0; index < used.length; index++) {
            weights[index] = featureWeights.get(used[index]).floatValue();
        }
        tree = new KdTree(used.length);
    }

    @Override
    public void fitInto(Notebook notebook) {
        this.notebook = notebook;
    }

    /** Stores guess factors on a wave. */
    public void add(float[] features, Span guessFactors, Frame frame) {
        add(new KnnSample(features, frame.toOutcome(guessFactors)));
    }

    private void add(KnnSample sample) {
        if (notebook != null) {
            notebook.remember(sample.features(), sample.outcome());
        } else if (offered++ % (1 + Math.max(0, samples.size() - THINNING_THRESHOLD) / THINNING_STEP) == 0) {
            tree.add(scaled(sample.features()));
            int place = 2 * samples.size();
            if (place == outcomes.length) {
                outcomes = Arrays.copyOf(outcomes, 2 * place);
            }
            outcomes[place] = sample.outcome().low();
            outcomes[place + 1] = sample.outcome().high();
            samples.add(sample);
        }
    }

    /** Writes evenly spaced samples, some 20 bytes each. Restored samples get up to half of the room. */
    public void save(DataOutput out, int most) throws IOException {
        List<KnnSample> fresh = samples.subList(restored, samples.size());
        List<KnnSample> saved =
                KnnSample.evenlySpaced(samples.subList(0, restored), Math.max(most / 2, most - fresh.size()));
        saved.addAll(KnnSample.evenlySpaced(fresh, most - saved.size()));
        KnnSample.write(saved, featureCount, out);
    }

    /** Adds the samples that {@link #save} wrote. They do not depend on the weights. */
    public void restore(DataInput in) throws IOException {
        KnnSample.read(in, featureCount).forEach(this::add);
        restored = samples.size();
    }

    /**
     * Hands over the nearest outcomes as guess factors on a wave, each with its {@link Fittable#weight}. Returns the
     * sum of the weights.
     */
    public double weigh(Wave wave, float[] features, Frame frame, ObjDoubleConsumer<Span> receiver) {
        if (notebook != null) {
            notebook.ask(wave, features, neighbours, frame::toOutcome);
        }
        Nearest nearest = tree.nearest(scaled(features), neighbours);
        double least = nearest.leastDistance();
        double cutOff = tree.size() > neighbours ? Fittable.cutOff(least, nearest.greatestDistance()) : 0;
        double total = 0;
        for (int index = 0; index < nearest.size(); index++) {
            double weight = Fittable.weight(nearest.distance(index), least, cutOff);
            int place = 2 * nearest.item(index);
            receiver.accept(frame.toGuessFactors(new Span(outcomes[place], outcomes[place + 1])), weight);
            total += weight;
        }
        return total;
    }

    private float[] scaled(float[] features) {
        float[] point = new float[used.length];
        for (int index = 0; index < used.length; index++) {
            point[index] = features[used[index]] * weights[index];
        }
        return point;
    }
}
