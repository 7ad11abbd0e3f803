package hardpoint.plugins.guessfactor;

import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.toolkit.Histogram;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Visit count stats without segments. A real shot decays the counts before it, and a virtual wave only adds. */
final class VisitCounts {
    private final Histogram histogram;
    private final int smoothingBins;
    private final double decay;
    private final double virtualWeight;

    /** @param smoothingBins the bins on each side that are summed with a bin when aiming */
    VisitCounts(int bins, int smoothingBins, double decay, double virtualWeight) {
        histogram = new Histogram(bins);
        this.smoothingBins = smoothingBins;
        this.decay = decay;
        this.virtualWeight = virtualWeight;
    }

    /** The absolute angle of the most visited guess factor. */
    double aim(Wave wave) {
        return wave.bearingAt(histogram.peak(smoothingBins));
    }

    void learn(Visit visit) {
        if (visit.real()) {
            histogram.scale(decay);
        }
        histogram.add(visit.guessFactor(), visit.real() ? 1 : virtualWeight);
    }

    void save(DataOutput out) throws IOException {
        histogram.save(out);
    }

    void restore(DataInput in) throws IOException {
        histogram.add(Histogram.read(in, histogram.bins()), 1);
    }
}
