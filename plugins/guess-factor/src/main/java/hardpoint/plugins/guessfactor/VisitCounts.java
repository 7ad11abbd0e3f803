package hardpoint.plugins.guessfactor;

import hardpoint.api.Visit;
import hardpoint.toolkit.Histogram;
import java.io.DataInput;
import java.io.IOException;

/** The learning rule of the counting guns: a real shot fades what came before it, and other waves only add. */
record VisitCounts(Histogram histogram, double decay, double virtualWeight) {
    void learn(Visit visit) {
        if (visit.real()) {
            histogram.scale(decay);
        }
        histogram.add(visit.guessFactor(), visit.real() ? 1 : virtualWeight);
    }

    void restore(DataInput in) throws IOException {
        histogram.add(Histogram.read(in, histogram.bins()), 1);
    }
}
