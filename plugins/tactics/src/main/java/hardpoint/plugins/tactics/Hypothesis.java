package hardpoint.plugins.tactics;

import hardpoint.api.Angles;
import hardpoint.api.Physics;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** That an enemy aims by one bearing, plus one of the offsets that its latest bullets have shown. */
final class Hypothesis {
    /** What an offset is a multiple of. The shield always moves the same way, so none needs a sign. */
    enum Unit {
        RADIANS(0),
        ESCAPE_ANGLE(0.5),
        SPEED_RATIO(1),
        PIXELS(1.5);

        final double rarity;

        Unit(double rarity) {
            this.rarity = rarity;
        }

        double of(Wave wave) {
            return switch (this) {
                case RADIANS -> 1;
                case ESCAPE_ANGLE -> wave.maxEscapeAngle();
                case SPEED_RATIO -> Physics.MAX_SPEED / wave.speed();
                case PIXELS -> USUAL_DISTANCE / wave.distance();
            };
        }
    }

    private static final double USUAL_DISTANCE = 400;
    private static final int MEMORY = 20;
    /** An offset is taken to be as vague as the nearest other is far, within these limits. */
    private static final double EXACT = 3e-6;

    private static final double VAGUE = 6e-4;
    /** One odd offset is mostly a slip. Two alike are the gun's new aim, and count as much as this many. */
    private static final double HABIT_WEIGHT = 4;

    private static final double RETENTION = 0.75;
    private static final double LEAST_WEIGHT = 0.1;
    private static final double CREDIT_RETENTION = 0.9;
    /** For each radian, of a bullet that no offset foresaw. */
    private static final double SURPRISE_DENSITY = 2;

    private final Bearing bearing;
    private final Unit unit;
    /** Latest first. It starts with the offset of a gun that has none. */
    private final List<Double> offsets = new ArrayList<>(List.of(0.0));

    private double credit;

    Hypothesis(Bearing bearing, Unit unit) {
        this.bearing = bearing;
        this.unit = unit;
    }

    /** The logarithm of how far it is to be believed. */
    double standing() {
        return credit + Math.log(bearing.prior) - unit.rarity;
    }

    /** The chances sum to the share given. */
    List<Guess> guesses(Wave wave, double bodyTurn, double share) {
        double headOn = bearing.of(wave, bodyTurn);
        double[] weights = new double[offsets.size()];
        boolean habit = offsets.size() > 1 && Math.abs(offsets.get(0) - offsets.get(1)) < VAGUE;
        double total = 0;
        for (int age = 0; age < weights.length; age++) {
            weights[age] = age == 0 && habit ? HABIT_WEIGHT : Math.max(LEAST_WEIGHT, Math.pow(RETENTION, age));
            total += weights[age];
        }
        List<Guess> guesses = new ArrayList<>();
        for (int age = 0; age < weights.length; age++) {
            double middle = wave.guessFactorOf(headOn + offsets.get(age) * unit.of(wave));
            guesses.add(new Guess(
                    Span.around(middle, vagueness(age) / wave.maxEscapeAngle()), share * weights[age] / total));
        }
        return guesses;
    }

    private double vagueness(int age) {
        double least = offsets.get(age) == 0 ? EXACT : VAGUE;
        for (int other = 0; other < offsets.size(); other++) {
            least = other == age ? least : Math.min(least, Math.abs(offsets.get(other) - offsets.get(age)));
        }
        return Math.max(EXACT, least);
    }

    /** Takes a bullet's true heading, and returns by how many radians the nearest guess missed it. */
    double learn(Wave wave, double bodyTurn, double heading) {
        double offset = Angles.relative(heading - bearing.of(wave, bodyTurn)) / unit.of(wave);
        double density = SURPRISE_DENSITY;
        double miss = Double.POSITIVE_INFINITY;
        for (double earlier : offsets) {
            double gap = Math.abs(offset - earlier) * unit.of(wave);
            // A heavy tail, so that being nearly right counts at every scale.
            density += 0.1 / ((gap + EXACT) * offsets.size());
            miss = Math.min(miss, gap);
        }
        credit = CREDIT_RETENTION * credit + Math.log(density);
        offsets.add(0, offset);
        if (offsets.size() > MEMORY) {
            offsets.remove(MEMORY);
        }
        return miss;
    }

    void save(DataOutput out) throws IOException {
        out.writeFloat((float) credit);
        out.writeByte(offsets.size());
        for (double offset : offsets) {
            out.writeFloat((float) offset);
        }
    }

    void restore(DataInput in) throws IOException {
        credit = in.readFloat();
        offsets.clear();
        for (int left = in.readByte(); left > 0; left--) {
            offsets.add((double) in.readFloat());
        }
    }
}
