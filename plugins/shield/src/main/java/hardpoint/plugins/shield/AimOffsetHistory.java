package hardpoint.plugins.shield;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The offsets from head-on that an enemy's bullets have shown, each weighed by how lately and how often. */
final class AimOffsetHistory {
    /** An offset is taken to be as vague as the nearest other is far, within these limits. */
    static final double EXACT = 3e-6;

    private static final double VAGUE = 6e-4;
    private static final int MOST = 20;

    /** One odd offset is mostly a slip. Two alike are the gun's new aim, and count as much as this many more. */
    private static final double HABIT_WEIGHT = 3;

    private static final double QUICK_RETENTION = 0.75;
    private static final double SLOW_RETENTION = 0.95;
    private static final double SLOW_WEIGHT = 0.1;

    /** An old slip says where to aim a second shot, once the first has missed. */
    private static final double LEAST_WEIGHT = 0.02;

    /** An offset, how far off it may be, and its chance. */
    record Expected(double offset, double vagueness, double chance) {}

    private static final class Seen {
        final double offset;
        boolean repeated;
        double quick;
        double slow;

        Seen(double offset) {
            this.offset = offset;
        }
    }

    /** Latest first. */
    private final List<Seen> seen = new ArrayList<>();

    private boolean habit;

    /** It starts with the offset of a gun that has none. */
    AimOffsetHistory() {
        add(0);
        seen.get(0).repeated = true;
    }

    void add(double offset) {
        habit = !seen.isEmpty() && Math.abs(seen.get(0).offset - offset) < VAGUE;
        Seen same = null;
        for (Seen earlier : seen) {
            earlier.quick *= QUICK_RETENTION;
            earlier.slow *= SLOW_RETENTION;
            same = Math.abs(earlier.offset - offset) < EXACT ? earlier : same;
        }
        Seen latest = same == null ? new Seen(offset) : same;
        latest.repeated = seen.remove(latest);
        latest.quick++;
        latest.slow += SLOW_WEIGHT;
        seen.add(0, latest);
        if (seen.size() > MOST) {
            seen.remove(MOST);
        }
    }

    /** The chances sum to 1. */
    List<Expected> expected() {
        double total = seen.stream().mapToDouble(this::weight).sum();
        return seen.stream()
                .map(one -> new Expected(one.offset, vagueness(one), weight(one) / total))
                .toList();
    }

    private double weight(Seen one) {
        return Math.max(LEAST_WEIGHT, one.quick + one.slow) + (habit && one == seen.get(0) ? HABIT_WEIGHT : 0);
    }

    private double vagueness(Seen one) {
        if (one.repeated) {
            return EXACT;
        }
        double least = VAGUE;
        for (Seen other : seen) {
            least = other == one ? least : Math.min(least, Math.abs(other.offset - one.offset));
        }
        return Math.max(EXACT, least);
    }

    void save(DataOutput out) throws IOException {
        out.writeBoolean(habit);
        out.writeByte(seen.size());
        for (Seen one : seen) {
            out.writeFloat((float) one.offset);
            out.writeBoolean(one.repeated);
            out.writeFloat((float) (one.quick + one.slow));
        }
    }

    void restore(DataInput in) throws IOException {
        habit = in.readBoolean();
        seen.clear();
        for (int left = in.readByte(); left > 0; left--) {
            Seen one = new Seen(in.readFloat());
            one.repeated = in.readBoolean();
            one.quick = in.readFloat();
            seen.add(one);
        }
    }
}
