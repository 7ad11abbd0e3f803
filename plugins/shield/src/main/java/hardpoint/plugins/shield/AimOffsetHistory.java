package hardpoint.plugins.shield;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The offsets from head-on that an enemy's bullets have shown. The next is either the latest one again or any of them
 * by its frequency. How often it is the first is learned: some guns keep to a new offset, and some slip only once.
 */
final class AimOffsetHistory {
    /** In radians: offsets this close are the same. */
    static final double EXACT = 1e-6;

    private static final double MAX_UNCERTAINTY = 6e-4;
    private static final int MAX_OFFSETS = 20;
    private static final double RETENTION = 0.96;
    private static final double FIRST_WEIGHT = 1;
    private static final double PERSISTENCE_RATE = 0.12;
    private static final double MAX_PERSISTENCE = 0.95;

    /** An offset, how far off it may be, and its chance. */
    record Expected(double offset, double uncertainty, double chance) {}

    /** The probability density of missing by this many radians. It has a heavy tail, so that every scale counts. */
    static double density(double error) {
        return 0.1 / (Math.abs(error) + EXACT);
    }

    private static final class Seen {
        final double offset;
        double uncertainty;
        double weight;
        /** The chance that a shot which has missed since the latest offset was seen would have stopped this one. */
        double ruledOut;

        Seen(double offset, double uncertainty) {
            this.offset = offset;
            this.uncertainty = uncertainty;
        }
    }

    /** Latest first. */
    private final List<Seen> seen = new ArrayList<>();

    private boolean lastTwoAlike;
    private double persistenceOfRepeat = 0.9;
    private double persistenceOfChange = 0.45;

    /** Starts with the offset 0. */
    AimOffsetHistory() {
        seen.add(new Seen(0, EXACT));
        seen.get(0).weight = FIRST_WEIGHT;
    }

    void add(double offset) {
        learnPersistence(offset);
        lastTwoAlike = Math.abs(seen.get(0).offset - offset) < MAX_UNCERTAINTY / 10;
        Seen latest = new Seen(offset, MAX_UNCERTAINTY);
        for (Seen earlier : seen) {
            double gap = Math.max(EXACT, Math.abs(earlier.offset - offset));
            earlier.weight *= RETENTION;
            earlier.ruledOut = 0;
            earlier.uncertainty = Math.min(earlier.uncertainty, gap);
            latest.uncertainty = Math.min(latest.uncertainty, gap);
            latest.weight += gap == EXACT ? earlier.weight : 0;
        }
        seen.removeIf(earlier -> Math.abs(earlier.offset - offset) <= EXACT);
        latest.weight++;
        seen.add(0, latest);
        if (seen.size() > MAX_OFFSETS) {
            seen.remove(MAX_OFFSETS);
        }
    }

    /** One step of expectation-maximisation. */
    private void learnPersistence(double offset) {
        double total = totalWeight();
        double byFrequency = seen.stream()
                .mapToDouble(one -> one.weight / total * density(offset - one.offset))
                .sum();
        double before = lastTwoAlike ? persistenceOfRepeat : persistenceOfChange;
        double byLatest = before * density(offset - seen.get(0).offset);
        double after = Math.min(
                MAX_PERSISTENCE,
                before + PERSISTENCE_RATE * (byLatest / (byLatest + (1 - before) * byFrequency) - before));
        if (lastTwoAlike) {
            persistenceOfRepeat = after;
        } else {
            persistenceOfChange = after;
        }
    }

    /** A shot has missed, so the latest offset is none of those that it would have stopped. */
    void ruleOut(DoubleUnaryOperator chanceOfStopping) {
        seen.forEach(one -> one.ruledOut = chanceOfStopping.applyAsDouble(one.offset));
    }

    /** The chances sum to at most 1. */
    List<Expected> expected() {
        double total = totalWeight();
        double changed = seen.get(0).ruledOut;
        double others = seen.stream()
                        .mapToDouble(one -> one.weight * (1 - one.ruledOut))
                        .sum()
                + FIRST_WEIGHT / 10;
        double persistence = lastTwoAlike && changed < 0.5 ? persistenceOfRepeat : persistenceOfChange;
        List<Expected> expected = new ArrayList<>();
        for (Seen one : seen) {
            double isLatest =
                    (one == seen.get(0) ? 1 - changed : 0) + changed * one.weight * (1 - one.ruledOut) / others;
            expected.add(new Expected(
                    one.offset, one.uncertainty, persistence * isLatest + (1 - persistence) * one.weight / total));
        }
        return expected;
    }

    private double totalWeight() {
        return seen.stream().mapToDouble(one -> one.weight).sum();
    }

    void save(DataOutput out) throws IOException {
        out.writeBoolean(lastTwoAlike);
        out.writeByte(seen.size());
        for (Seen one : seen) {
            out.writeFloat((float) one.offset);
            out.writeBoolean(one.uncertainty == EXACT);
            out.writeFloat((float) one.weight);
        }
    }

    void restore(DataInput in) throws IOException {
        lastTwoAlike = in.readBoolean();
        seen.clear();
        for (int left = in.readByte(); left > 0; left--) {
            Seen one = new Seen(in.readFloat(), in.readBoolean() ? EXACT : MAX_UNCERTAINTY);
            one.weight = in.readFloat();
            seen.add(one);
        }
    }
}
