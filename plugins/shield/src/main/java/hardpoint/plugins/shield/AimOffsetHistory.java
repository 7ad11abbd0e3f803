package hardpoint.plugins.shield;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The offsets from head-on that an enemy's bullets have shown, each weighted by how recent and how frequent it is. */
final class AimOffsetHistory {
    /** An offset's uncertainty is its distance from the nearest other offset, within these two limits. */
    static final double EXACT = 3e-6;

    private static final double MAX_UNCERTAINTY = 6e-4;
    private static final int MAX_OFFSETS = 20;

    /** One odd offset is mostly an outlier. Two alike are the gun's new aim, and get this much more weight. */
    private static final double REPEAT_WEIGHT = 3;

    private static final double SHORT_TERM_RETENTION = 0.75;
    private static final double LONG_TERM_RETENTION = 0.95;
    private static final double LONG_TERM_WEIGHT = 0.1;

    /** An old outlier still says where to aim a second shot, once the first has missed. */
    private static final double LEAST_WEIGHT = 0.02;

    /** An offset, how far off it may be, and its chance. */
    record Expected(double offset, double uncertainty, double chance) {}

    private static final class Seen {
        final double offset;
        boolean repeated;
        double shortTermWeight;
        double longTermWeight;

        Seen(double offset) {
            this.offset = offset;
        }
    }

    /** Latest first. */
    private final List<Seen> seen = new ArrayList<>();

    private boolean lastTwoAlike;

    /** Starts with the offset 0. */
    AimOffsetHistory() {
        add(0);
        seen.get(0).repeated = true;
    }

    void add(double offset) {
        lastTwoAlike = !seen.isEmpty() && Math.abs(seen.get(0).offset - offset) < MAX_UNCERTAINTY;
        Seen same = null;
        for (Seen earlier : seen) {
            earlier.shortTermWeight *= SHORT_TERM_RETENTION;
            earlier.longTermWeight *= LONG_TERM_RETENTION;
            same = Math.abs(earlier.offset - offset) < EXACT ? earlier : same;
        }
        Seen latest = same == null ? new Seen(offset) : same;
        latest.repeated = seen.remove(latest);
        latest.shortTermWeight++;
        latest.longTermWeight += LONG_TERM_WEIGHT;
        seen.add(0, latest);
        if (seen.size() > MAX_OFFSETS) {
            seen.remove(MAX_OFFSETS);
        }
    }

    /** The chances sum to 1. */
    List<Expected> expected() {
        double total = seen.stream().mapToDouble(this::weight).sum();
        return seen.stream()
                .map(one -> new Expected(one.offset, uncertainty(one), weight(one) / total))
                .toList();
    }

    private double weight(Seen one) {
        return Math.max(LEAST_WEIGHT, one.shortTermWeight + one.longTermWeight)
                + (lastTwoAlike && one == seen.get(0) ? REPEAT_WEIGHT : 0);
    }

    private double uncertainty(Seen one) {
        if (one.repeated) {
            return EXACT;
        }
        double least = MAX_UNCERTAINTY;
        for (Seen other : seen) {
            least = other == one ? least : Math.min(least, Math.abs(other.offset - one.offset));
        }
        return Math.max(EXACT, least);
    }

    void save(DataOutput out) throws IOException {
        out.writeBoolean(lastTwoAlike);
        out.writeByte(seen.size());
        for (Seen one : seen) {
            out.writeFloat((float) one.offset);
            out.writeBoolean(one.repeated);
            out.writeFloat((float) (one.shortTermWeight + one.longTermWeight));
        }
    }

    void restore(DataInput in) throws IOException {
        lastTwoAlike = in.readBoolean();
        seen.clear();
        for (int left = in.readByte(); left > 0; left--) {
            Seen one = new Seen(in.readFloat());
            one.repeated = in.readBoolean();
            one.shortTermWeight = in.readFloat();
            seen.add(one);
        }
    }
}
