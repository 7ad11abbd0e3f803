package hardpoint.toolkit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A kd-tree, which finds nearest neighbours by Manhattan distance. Points are numbered from 0 as they are added. */
public final class KdTree {
    private static final int BUCKET = 32;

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
            node.include(point, 0);
            node = point[node.axis] <= node.cut ? node.below : node.above;
        }
        node.store(point, 0, size++);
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
        private final float[] min = new float[dimensions];
        private final float[] max = new float[dimensions];
        private float[] points = new float[BUCKET * dimensions];
        private int[] items = new int[BUCKET];
        private int count;
        private int axis;
        private float cut;
        private @Nullable Node below;
        private @Nullable Node above;

        Node() {
            Arrays.fill(min, Float.POSITIVE_INFINITY);
            Arrays.fill(max, Float.NEGATIVE_INFINITY);
        }

        void include(float[] source, int offset) {
            for (int dimension = 0; dimension < dimensions; dimension++) {
                min[dimension] = Math.min(min[dimension], source[offset + dimension]);
                max[dimension] = Math.max(max[dimension], source[offset + dimension]);
            }
        }

        void store(float[] source, int offset, int item) {
            if (count == items.length) {
                items = Arrays.copyOf(items, 2 * count);
                points = Arrays.copyOf(points, 2 * count * dimensions);
            }
            include(source, offset);
            System.arraycopy(source, offset, points, count * dimensions, dimensions);
            items[count++] = item;
        }

        /** Halves the widest side. A leaf of equal points cannot be split, and grows instead. */
        void split() {
            for (int dimension = 0; dimension < dimensions; dimension++) {
                axis = max[dimension] - min[dimension] > max[axis] - min[axis] ? dimension : axis;
            }
            cut = (min[axis] + max[axis]) / 2;
            if (dimensions == 0 || !(cut < max[axis])) {
                return;
            }
            Node lower = new Node();
            Node upper = new Node();
            for (int index = 0; index < count; index++) {
                (points[index * dimensions + axis] <= cut ? lower : upper)
                        .store(points, index * dimensions, items[index]);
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
            if (first.distanceTo(point) < found.distanceLimit()) {
                first.search(point, found);
            }
            if (second.distanceTo(point) < found.distanceLimit()) {
                second.search(point, found);
            }
        }

        private void scan(float[] point, Nearest found) {
            float distanceLimit = found.distanceLimit();
            for (int index = 0; index < count; index++) {
                float distance = 0;
                for (int dimension = 0; dimension < dimensions; dimension++) {
                    distance += Math.abs(points[index * dimensions + dimension] - point[dimension]);
                }
                if (distance < distanceLimit) {
                    found.offer(items[index], distance);
                    distanceLimit = found.distanceLimit();
                }
            }
        }

        private float distanceTo(float[] point) {
            float distance = 0;
            for (int dimension = 0; dimension < dimensions; dimension++) {
                distance += Math.max(0, Math.max(min[dimension] - point[dimension], point[dimension] - max[dimension]));
            }
            return distance;
        }
    }
}
