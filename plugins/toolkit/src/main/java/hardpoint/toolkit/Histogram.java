package hardpoint.toolkit;

import hardpoint.api.Span;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Visit count stats: a count for each bin of guess factors. */
public final class Histogram {
    private final Bins bins;
    private final double[] counts;

    public Histogram(int bins) {
        this.bins = new Bins(bins);
        counts = new double[bins];
    }

    public int bins() {
        return counts.length;
    }

    public void add(double guessFactor, double weight) {
        counts[bins.indexOf(guessFactor)] += weight;
    }

    /** Adds the weight to every bin that would have hit. */
    public void add(Span covered, double weight) {
        int last = bins.indexOf(covered.high());
        for (int bin = bins.indexOf(covered.low()); bin <= last; bin++) {
            counts[bin] += weight;
        }
    }

    /** Adds another histogram of as many bins. */
    public void add(Histogram other, double weight) {
        for (int bin = 0; bin < counts.length; bin++) {
            counts[bin] += weight * other.counts[bin];
        }
    }

    public void scale(double factor) {
        for (int bin = 0; bin < counts.length; bin++) {
            counts[bin] *= factor;
        }
    }

    public double at(double guessFactor) {
        return counts[bins.indexOf(guessFactor)];
    }

    public double total() {
        double total = 0;
        for (double count : counts) {
            total += count;
        }
        return total;
    }

    /**
     * The guess factor of the bin whose count, summed with that of its neighbours on each side, is highest; head-on
     * while empty. Of equal sums, the one with more in its own bin wins, so that an edge bin can.
     */
    public double peak(int neighbours) {
        int best = -1;
        double most = 0;
        for (int bin = 0; bin < counts.length; bin++) {
            double sum = 0;
            for (int near = Math.max(0, bin - neighbours);
                    near <= Math.min(counts.length - 1, bin + neighbours);
                    near++) {
                sum += counts[near];
            }
            if (sum > most || (best >= 0 && sum == most && counts[bin] > counts[best])) {
                best = bin;
                most = sum;
            }
        }
        return best < 0 ? 0 : bins.guessFactorOf(best);
    }

    public void save(DataOutput out) throws IOException {
        out.writeInt(counts.length);
        for (double count : counts) {
            out.writeFloat((float) count);
        }
    }

    /** Reads what {@link #save} wrote, and refuses it unless it has this many bins. */
    public static Histogram read(DataInput in, int bins) throws IOException {
        MemoryChecks.expect(in, bins, "bins");
        Histogram histogram = new Histogram(bins);
        for (int bin = 0; bin < bins; bin++) {
            histogram.counts[bin] = in.readFloat();
        }
        return histogram;
    }
}
