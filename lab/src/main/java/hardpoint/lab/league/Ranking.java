package hardpoint.lab.league;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.interpolation.LinearInterpolator;

/**
 * The APS of a rumble's robots, known at some ranks and taken to fall evenly between them.
 *
 * @param apsByRank has the first rank and the last
 */
public record Ranking(SortedMap<Integer, Double> apsByRank) {
    /** Robots at the top lie far apart, so each is kept. */
    private static final int ALL_KEPT_UNTIL = 30;

    private static final int KEPT_EVERY = 20;

    public static Ranking of(Collection<Double> aps) {
        List<Double> sorted = aps.stream().sorted(Comparator.reverseOrder()).toList();
        SortedMap<Integer, Double> kept = new TreeMap<>();
        IntStream.rangeClosed(1, sorted.size())
                .filter(rank -> rank <= ALL_KEPT_UNTIL || rank % KEPT_EVERY == 0 || rank == sorted.size())
                .forEach(rank -> kept.put(rank, sorted.get(rank - 1)));
        return new Ranking(kept);
    }

    /** Every robot's, the best first. */
    public double[] all() {
        UnivariateFunction aps = new LinearInterpolator()
                .interpolate(Doubles.toArray(apsByRank.keySet()), Doubles.toArray(apsByRank.values()));
        return IntStream.rangeClosed(1, apsByRank.lastKey())
                .mapToDouble(aps::value)
                .toArray();
    }

    /** That of a new robot. */
    public int rankOf(double aps) {
        return 1 + (int) Arrays.stream(all()).filter(other -> other > aps).count();
    }
}
