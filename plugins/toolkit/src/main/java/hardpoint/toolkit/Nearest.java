package hardpoint.toolkit;

/** A kd-tree search result: the nearest neighbours, in no order. It is a bounded max-heap. */
public final class Nearest {
    private final int[] items;
    private final float[] distances;
    private int size;
    private float limit = Float.POSITIVE_INFINITY;

    public Nearest(int capacity) {
        items = new int[capacity];
        distances = new float[capacity];
    }

    public int size() {
        return size;
    }

    /** The number that a neighbour was given when it was added. */
    public int item(int index) {
        return items[index];
    }

    public double distance(int index) {
        return distances[index];
    }

    public double leastDistance() {
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < size; index++) {
            least = Math.min(least, distances[index]);
        }
        return least;
    }

    public double greatestDistance() {
        return distances[0];
    }

    /** The distance that an item must be under to get in. */
    float distanceLimit() {
        return limit;
    }

    /** Takes the first items, one for each distance. */
    void offerAll(int[] candidates, float[] candidateDistances) {
        for (int index = 0; index < candidateDistances.length; index++) {
            if (candidateDistances[index] < limit) {
                offer(candidates[index], candidateDistances[index]);
            }
        }
    }

    private void offer(int item, float distance) {
        int slot;
        if (size < items.length) {
            slot = size++;
            while (slot > 0 && distances[(slot - 1) / 2] < distance) {
                slot = move((slot - 1) / 2, slot);
            }
        } else {
            slot = 0;
            int child = fartherChild(slot);
            while (child < size && distances[child] > distance) {
                slot = move(child, slot);
                child = fartherChild(slot);
            }
        }
        items[slot] = item;
        distances[slot] = distance;
        limit = size < items.length ? Float.POSITIVE_INFINITY : distances[0];
    }

    private int fartherChild(int slot) {
        int left = 2 * slot + 1;
        return left + 1 < size && distances[left + 1] > distances[left] ? left + 1 : left;
    }

    private int move(int from, int to) {
        items[to] = items[from];
        distances[to] = distances[from];
        return from;
    }
}
