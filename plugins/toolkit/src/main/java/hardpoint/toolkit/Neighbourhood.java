package hardpoint.toolkit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;

/** Remembers outcomes by their features, and weighs those of the most similar situations. */
public final class Neighbourhood<T> {
    private final int[] used;
    private final float[] weights;
    private final KdTree tree;
    private final List<T> outcomes = new ArrayList<>();

    /** Distance is the weighted sum of the differences of features. Those of weight 0 cost nothing. */
    public Neighbourhood(List<Double> featureWeights) {
        used = IntStream.range(0, featureWeights.size())
                .filter(index -> featureWeights.get(index) > 0)
                .toArray();
        weights = new float[used.length];
        for (int index = 0; index < used.length; index++) {
            weights[index] = featureWeights.get(used[index]).floatValue();
        }
        tree = new KdTree(used.length);
    }

    public int size() {
        return outcomes.size();
    }

    public void add(float[] features, T outcome) {
        tree.add(scaled(features));
        outcomes.add(outcome);
    }

    /** Hands over the nearest outcomes, each weighted by {@code exp(-distance)} relative to the very nearest. */
    public void weigh(float[] features, int count, ObjDoubleConsumer<T> receiver) {
        Nearest nearest = tree.nearest(scaled(features), count);
        double least = nearest.leastDistance();
        for (int index = 0; index < nearest.size(); index++) {
            receiver.accept(outcomes.get(nearest.item(index)), Math.exp(least - nearest.distance(index)));
        }
    }

    private float[] scaled(float[] features) {
        float[] point = new float[used.length];
        for (int index = 0; index < used.length; index++) {
            point[index] = features[used[index]] * weights[index];
        }
        return point;
    }
}
