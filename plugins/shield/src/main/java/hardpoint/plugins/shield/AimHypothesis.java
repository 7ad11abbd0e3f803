package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Physics;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** One hypothesis of how an enemy aims: a formula for head-on, plus one of the offsets that its bullets have shown. */
final class AimHypothesis {
    /**
     * What an offset is a multiple of. The shield always moves the same way, so none needs a sign. Memory files depend
     * on the order.
     */
    enum Unit {
        RADIANS(0),
        ESCAPE_ANGLE(0.5),
        SPEED_RATIO(1),
        PIXELS(1.5),
        /** From where our creeping takes us. Guns that lead differ by a turn or two in when they expect the hit. */
        PIXELS_FROM_LEAD(0.5);

        final double priorPenalty;

        Unit(double priorPenalty) {
            this.priorPenalty = priorPenalty;
        }

        double of(Wave wave) {
            return switch (this) {
                case RADIANS -> 1;
                case ESCAPE_ANGLE -> wave.maxEscapeAngle();
                case SPEED_RATIO -> Physics.MAX_SPEED / wave.speed();
                case PIXELS, PIXELS_FROM_LEAD -> USUAL_DISTANCE / wave.distance();
            };
        }
    }

    private static final double USUAL_DISTANCE = 400;
    /** Half a turn of creeping, as an offset. */
    private static final double LEAD_UNCERTAINTY = Stance.CREEPING.speed / 2 / USUAL_DISTANCE;

    /** No hypothesis falls further behind than two exact bullets make up, since an enemy may change its gun. */
    private static final double MAX_LOG_LIKELIHOOD_GAP = 14;

    /** The probability density, per radian, of a bullet that no offset predicted. */
    private static final double UNPREDICTED_DENSITY = 2;

    private static final double UNPREDICTED_CHANCE = 0.1;

    private final HeadOnFormula formula;
    private final Unit unit;
    private final AimOffsetHistory offsets = new AimOffsetHistory();
    private double logLikelihood;

    AimHypothesis(HeadOnFormula formula, Unit unit) {
        this.formula = formula;
        this.unit = unit;
    }

    /** Makes each log likelihood relative to the best one. */
    static void normalise(List<AimHypothesis> all) {
        double best = all.stream().mapToDouble(one -> one.logLikelihood).max().orElseThrow();
        all.forEach(one -> one.logLikelihood = Math.max(-MAX_LOG_LIKELIHOOD_GAP, one.logLikelihood - best));
    }

    /** The logarithm of the posterior probability, up to a constant. */
    double logProbability() {
        return logLikelihood + Math.log(formula.prior) - unit.priorPenalty;
    }

    boolean leads() {
        return unit == Unit.PIXELS_FROM_LEAD;
    }

    private double zero(Wave wave, double bodyTurn) {
        return formula.of(wave, bodyTurn) + (leads() ? Stance.CREEPING.lead(wave) : 0);
    }

    /** The chances sum to at most the share given. */
    List<AimEstimate> estimates(Wave wave, double bodyTurn, double share) {
        double zero = zero(wave, bodyTurn);
        double scale = unit.of(wave);
        double leastUncertainty = leads() ? LEAD_UNCERTAINTY * scale : 0;
        return offsets.expected().stream()
                .map(expected -> new AimEstimate(
                        Span.around(
                                wave.guessFactorOf(zero + expected.offset() * scale),
                                Math.max(leastUncertainty, expected.uncertainty()) / wave.maxEscapeAngle()),
                        share * expected.chance()))
                .toList();
    }

    /** Takes a bullet's true heading, and returns by how many radians the nearest estimate missed it. */
    double learn(Wave wave, double bodyTurn, double heading) {
        double scale = unit.of(wave);
        double offset = Angles.relative(heading - zero(wave, bodyTurn)) / scale;
        double density = UNPREDICTED_DENSITY;
        double miss = Double.POSITIVE_INFINITY;
        for (AimOffsetHistory.Expected expected : offsets.expected()) {
            double gap = Math.abs(offset - expected.offset()) * scale;
            density += expected.chance() * AimOffsetHistory.density(gap);
            miss = Math.min(miss, gap);
        }
        logLikelihood += Math.log(density);
        offsets.add(offset);
        return miss;
    }

    /** Takes a shot of ours that did not meet the wave's bullet. */
    void learnFromMiss(Wave wave, double bodyTurn, ShieldShot shot) {
        double left = estimates(wave, bodyTurn, 1).stream()
                .mapToDouble(estimate -> shot.afterMissing(wave, estimate).chance())
                .sum();
        logLikelihood += Math.log(Math.max(left, UNPREDICTED_CHANCE));
        double zero = zero(wave, bodyTurn);
        offsets.ruleOut(offset -> {
            Span place = Span.around(wave.guessFactorOf(zero + offset * unit.of(wave)), AimOffsetHistory.EXACT);
            return 1 - shot.afterMissing(wave, new AimEstimate(place, 1)).chance();
        });
    }

    void save(DataOutput out) throws IOException {
        out.writeFloat((float) logLikelihood);
        offsets.save(out);
    }

    void restore(DataInput in) throws IOException {
        logLikelihood = in.readFloat();
        offsets.restore(in);
    }
}
