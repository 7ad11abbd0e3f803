package hardpoint.robot;

import java.util.Arrays;
import java.util.List;

/** A histogram of how long the robot's turns take. Bucket n counts those under 2^n microseconds. */
public final class TurnTimes {
    public static final String PROPERTY = "hardpoint.turn-times";
    public static final int BUCKETS = 18;

    private final int[] counts = new int[BUCKETS];

    void add(long nanos) {
        counts[Math.min(BUCKETS - 1, Long.SIZE - Long.numberOfLeadingZeros(nanos / 1000))]++;
    }

    String write() {
        return Arrays.toString(counts);
    }

    public static List<Integer> read(String text) {
        return Arrays.stream(text.substring(1, text.length() - 1).split(", "))
                .map(Integer::valueOf)
                .toList();
    }
}
