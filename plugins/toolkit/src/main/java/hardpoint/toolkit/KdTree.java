package hardpoint.toolkit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A kd-tree, which finds nearest neighbours by Manhattan distance. Points are numbered from 0 as they are added. */
public final class KdTree {
    private static final int BUCKET = 32;
    private static final int LANES = 4;

    private final int dimensions;
    private final Node root;
    private int size;

    public KdTree(int dimensions) {
        this.dimensions = dimensions;
        root = new Node();
    }

    public int size() {
        return size;
    }

    public void add(float[] point) {
        Node node = root;
        while (node.below != null && node.above != null) {
            node.include(point);
            node = point[node.axis] <= node.cut ? node.below : node.above;
        }
        node.store(point, size++);
        if (node.count == node.items.length) {
            node.split();
        }
    }

    public Nearest nearest(float[] point, int count) {
        Nearest found = new Nearest(Math.max(1, count));
        root.search(point, found);
        return found;
    }

    private final class Node {
        /** The least and the greatest coordinate in each dimension, in turn. */
        private final float[] box = new float[2 * dimensions];

        private float[] points = new float[BUCKET * dimensions];
        private int[] items = new int[BUCKET];
        private int count;
        private int axis;
        private float cut;
        private @Nullable Node below;
        private @Nullable Node above;

        Node() {
            for (int dimension = 0; dimension < dimensions; dimension++) {
                box[2 * dimension] = Float.POSITIVE_INFINITY;
                box[2 * dimension + 1] = Float.NEGATIVE_INFINITY;
            }
        }

        private float min(int dimension) {
            return box[2 * dimension];
        }

        private float max(int dimension) {
            return box[2 * dimension + 1];
        }

        void include(float[] point) {
            for (int dimension = 0; dimension < dimensions; dimension++) {
                box[2 * dimension] = Math.min(min(dimension), point[dimension]);
                box[2 * dimension + 1] = Math.max(max(dimension), point[dimension]);
            }
        }

        void store(float[] point, int item) {
            if (count == items.length) {
                items = Arrays.copyOf(items, 2 * count);
                points = Arrays.copyOf(points, 2 * count * dimensions);
            }
            include(point);
            for (int dimension = 0; dimension < dimensions; dimension++) {
                points[placeOf(count, dimension)] = point[dimension];
            }
            items[count++] = item;
        }

        /** Halves the widest side. A leaf of equal points cannot be split, and grows instead. */
        void split() {
            if (dimensions == 0) {
                return;
            }
            for (int dimension = 0; dimension < dimensions; dimension++) {
                axis = max(dimension) - min(dimension) > max(axis) - min(axis) ? dimension : axis;
            }
            cut = (min(axis) + max(axis)) / 2;
            if (!(cut < max(axis))) {
                return;
            }
            Node lower = new Node();
            Node upper = new Node();
            float[] point = new float[dimensions];
            for (int index = 0; index < count; index++) {
                for (int dimension = 0; dimension < dimensions; dimension++) {
                    point[dimension] = points[placeOf(index, dimension)];
                }
                (point[axis] <= cut ? lower : upper).store(point, items[index]);
            }
            below = lower;
            above = upper;
            points = new float[0];
            items = new int[0];
        }

        void search(float[] point, Nearest found) {
            if (below == null || above == null) {
                scan(point, found);
                return;
            }
            Node first = point[axis] <= cut ? below : above;
            Node second = point[axis] <= cut ? above : below;
            if (first.isWithin(point, found.distanceLimit())) {
                first.search(point, found);
            }
            if (second.isWithin(point, found.distanceLimit())) {
                second.search(point, found);
            }
        }

        /** Four points at once, since each sum must wait for its last addition. Lanes past the count are ignored. */
        private void scan(float[] point, Nearest found) {
            for (int index = 0; index < count; index += LANES) {
                float first = 0;
                float second = 0;
                float third = 0;
                float fourth = 0;
                int start = index * dimensions;
                for (int dimension = 0; dimension < dimensions; dimension++) {
                    float wanted = point[dimension];
                    int at = start + LANES * dimension;
                    first += Math.abs(points[at] - wanted);
                    second += Math.abs(points[at + 1] - wanted);
                    third += Math.abs(points[at + 2] - wanted);
                    fourth += Math.abs(points[at + 3] - wanted);
                }
                offer(index, first, found);
                offer(index + 1, second, found);
                offer(index + 2, third, found);
                offer(index + 3, fourth, found);
            }
        }

        private void offer(int index, float distance, Nearest found) {
            if (distance < found.distanceLimit() && index < count) {
                found.offer(items[index], distance);
            }
        }

        /** Where a point's coordinate is. Each group of four points is stored by dimension. */
        private int placeOf(int index, int dimension) {
            return (index - index % LANES) * dimensions + LANES * dimension + index % LANES;
        }

        private boolean isWithin(float[] point, float limit) {
            float distance = 0;
            for (int dimension = 0; dimension < dimensions; dimension++) {
                float wanted = point[dimension];
                distance += Math.max(0, Math.max(min(dimension) - wanted, wanted - max(dimension)));
            }
            return distance < limit;
        }
    }
}
