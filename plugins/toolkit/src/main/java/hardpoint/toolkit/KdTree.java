package hardpoint.toolkit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A kd-tree, which finds nearest neighbours by Manhattan distance. Points are numbered from 0 as they are added. */
public final class KdTree {
    /** With many dimensions a tree prunes little, so leaves are large, and are scanned in loops that vectorise. */
    private static final int BUCKET = 512;

    private static final int FIRST_CAPACITY = 16;
    private static final int DIMENSIONS_A_PASS = 4;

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
        if (node.count >= BUCKET) {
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

        /** The points, by dimension. */
        private final float[][] columns = new float[dimensions][FIRST_CAPACITY];

        private int[] items = new int[FIRST_CAPACITY];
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
                Arrays.setAll(columns, dimension -> Arrays.copyOf(columns[dimension], 2 * count));
            }
            include(point);
            for (int dimension = 0; dimension < dimensions; dimension++) {
                columns[dimension][count] = point[dimension];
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
                    point[dimension] = columns[dimension][index];
                }
                (point[axis] <= cut ? lower : upper).store(point, items[index]);
            }
            below = lower;
            above = upper;
            Arrays.fill(columns, new float[0]);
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

        private void scan(float[] point, Nearest found) {
            float[] sums = new float[count];
            int dimension = 0;
            for (; dimension + DIMENSIONS_A_PASS <= dimensions; dimension += DIMENSIONS_A_PASS) {
                addFourDimensions(sums, point, dimension);
            }
            for (; dimension < dimensions; dimension++) {
                addDimension(sums, columns[dimension], point[dimension]);
            }
            found.offerAll(items, sums);
        }

        private void addFourDimensions(float[] sums, float[] point, int from) {
            float[] first = columns[from];
            float[] second = columns[from + 1];
            float[] third = columns[from + 2];
            float[] fourth = columns[from + 3];
            float firstWanted = point[from];
            float secondWanted = point[from + 1];
            float thirdWanted = point[from + 2];
            float fourthWanted = point[from + 3];
            for (int index = 0; index < sums.length; index++) {
                sums[index] = sums[index]
                        + Math.abs(first[index] - firstWanted)
                        + Math.abs(second[index] - secondWanted)
                        + Math.abs(third[index] - thirdWanted)
                        + Math.abs(fourth[index] - fourthWanted);
            }
        }

        private static void addDimension(float[] sums, float[] column, float wanted) {
            for (int index = 0; index < sums.length; index++) {
                sums[index] += Math.abs(column[index] - wanted);
            }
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
