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
        PIXELS(1.5);

        final double priorPenalty;

        Unit(double priorPenalty) {
            this.priorPenalty = priorPenalty;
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
    private static final double MAX_LOG_LIKELIHOOD_GAP = 14;

    /** The probability density, per radian, of a bullet that no offset predicted. */
    private static final double UNPREDICTED_DENSITY = 2;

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

    /** The chances sum to the share given. */
    List<AimEstimate> estimates(Wave wave, double bodyTurn, double share) {
        double headOn = formula.of(wave, bodyTurn);
        return offsets.expected().stream()
                .map(expected -> new AimEstimate(
                        Span.around(
                                wave.guessFactorOf(headOn + expected.offset() * unit.of(wave)),
                                expected.uncertainty() / wave.maxEscapeAngle()),
                        share * expected.chance()))
                .toList();
    }

    /** Takes a bullet's true heading, and returns by how many radians the nearest estimate missed it. */
    double learn(Wave wave, double bodyTurn, double heading) {
        double offset = Angles.relative(heading - formula.of(wave, bodyTurn)) / unit.of(wave);
        double density = UNPREDICTED_DENSITY;
        double miss = Double.POSITIVE_INFINITY;
        for (AimOffsetHistory.Expected expected : offsets.expected()) {
            double gap = Math.abs(offset - expected.offset()) * unit.of(wave);
            // A heavy tail, so that being nearly right counts at every scale.
            density += 0.1 * expected.chance() / (gap + AimOffsetHistory.EXACT);
            miss = Math.min(miss, gap);
        }
        logLikelihood += Math.log(density);
        offsets.add(offset);
        return miss;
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
