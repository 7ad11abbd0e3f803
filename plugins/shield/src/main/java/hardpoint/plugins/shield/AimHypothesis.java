package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Physics;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** That an enemy aims by one bearing, plus one of the offsets that its bullets have shown. */
final class AimHypothesis {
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

    /** No hypothesis falls further behind than two exact bullets make up, since an enemy may change its gun. */
    private static final double GREATEST_LAG = 14;

    /** For each radian, of a bullet that no offset foresaw. */
    private static final double SURPRISE_DENSITY = 2;

    private final HeadOnFormula bearing;
    private final Unit unit;
    private final AimOffsetHistory offsets = new AimOffsetHistory();
    private double credit;

    AimHypothesis(HeadOnFormula bearing, Unit unit) {
        this.bearing = bearing;
        this.unit = unit;
    }

    /** Measures the credit of each from that of the best. */
    static void level(List<AimHypothesis> all) {
        double best = all.stream().mapToDouble(one -> one.credit).max().orElseThrow();
        all.forEach(one -> one.credit = Math.max(-GREATEST_LAG, one.credit - best));
    }

    /** The logarithm of how far it is to be believed. */
    double standing() {
        return credit + Math.log(bearing.prior) - unit.rarity;
    }

    /** The chances sum to the share given. */
    List<AimEstimate> guesses(Wave wave, double bodyTurn, double share) {
        double headOn = bearing.of(wave, bodyTurn);
        return offsets.expected().stream()
                .map(expected -> new AimEstimate(
                        Span.around(
                                wave.guessFactorOf(headOn + expected.offset() * unit.of(wave)),
                                expected.vagueness() / wave.maxEscapeAngle()),
                        share * expected.chance()))
                .toList();
    }

    /** Takes a bullet's true heading, and returns by how many radians the nearest guess missed it. */
    double learn(Wave wave, double bodyTurn, double heading) {
        double offset = Angles.relative(heading - bearing.of(wave, bodyTurn)) / unit.of(wave);
        double density = SURPRISE_DENSITY;
        double miss = Double.POSITIVE_INFINITY;
        for (AimOffsetHistory.Expected expected : offsets.expected()) {
            double gap = Math.abs(offset - expected.offset()) * unit.of(wave);
            // A heavy tail, so that being nearly right counts at every scale.
            density += 0.1 * expected.chance() / (gap + AimOffsetHistory.EXACT);
            miss = Math.min(miss, gap);
        }
        credit += Math.log(density);
        offsets.add(offset);
        return miss;
    }

    void save(DataOutput out) throws IOException {
        out.writeFloat((float) credit);
        offsets.save(out);
    }

    void restore(DataInput in) throws IOException {
        credit = in.readFloat();
        offsets.restore(in);
    }
}
