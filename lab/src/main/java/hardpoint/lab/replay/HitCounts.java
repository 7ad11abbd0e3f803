package hardpoint.lab.replay;

import hardpoint.lab.stats.Estimate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One gun's shots and hits in one battle, by round. Shots in a round are alike, so rounds are the independent unit. */
public final class HitCounts {
    private final int[] shots;
    private final int[] hits;

    public HitCounts(int rounds) {
        shots = new int[rounds];
        hits = new int[rounds];
    }

    public void add(int round, boolean hit) {
        shots[round]++;
        hits[round] += hit ? 1 : 0;
    }

    public int shots() {
        return Arrays.stream(shots).sum();
    }

    /** The hit rate, as a percentage. */
    public double percent() {
        return 100.0 * Arrays.stream(hits).sum() / shots();
    }

    /** The mean hit rate of the battles that had shots, as a percentage. */
    public static Estimate rate(List<HitCounts> battles) {
        List<Estimate> rates = battles.stream()
                .filter(battle -> battle.shots() > 0)
                .map(HitCounts::rate)
                .toList();
        return Estimate.sum(rates, index -> 100.0 / rates.size());
    }

    private Estimate rate() {
        double total = shots();
        double rate = Arrays.stream(hits).sum() / total;
        // The usual variance of a ratio: that of each round's hits less its share of the expected.
        Estimate surplus = Estimate.of(IntStream.range(0, shots.length)
                .mapToDouble(round -> (hits[round] - rate * shots[round]) * shots.length / total)
                .toArray());
        return new Estimate(rate, surplus.variance(), surplus.freedom());
    }
}
