package hardpoint.plugins.shield;

import hardpoint.api.Span;
import hardpoint.api.Wave;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Predicts the exact angle at which an enemy fires at a robot that sits all but still. */
final class AimPredictor {
    /** In pixels: a shot can always make up for this much error. */
    private static final double NEAR_MISS = 0.25;

    /** Every gun may be off by this many turns of our creeping, with a small chance, which favours wide shadows. */
    private static final double[] SLIPS = {2, 6};

    private static final double SLIP_CHANCE = 0.015;
    private static final double EXPECTED = 0.3;
    private static final double EXACT = 1e-5;
    private static final double NEGLIGIBLE = 0.005;
    private static final double RETENTION = 0.93;

    final LeadDetector leadDetector = new LeadDetector();
    private final List<AimHypothesis> hypotheses = new ArrayList<>();

    /** The share of recent bullets that were exactly where some hypothesis had them. */
    private double exactness = 0.5;

    AimPredictor() {
        for (HeadOnFormula formula : HeadOnFormula.values()) {
            for (AimHypothesis.Unit unit : AimHypothesis.Unit.values()) {
                hypotheses.add(new AimHypothesis(formula, unit));
            }
        }
        // Memory has those that lead last.
        hypotheses.sort(Comparator.comparing(AimHypothesis::leads));
    }

    /** Likeliest first, with equal guesses joined. The chances sum to about 1. */
    List<AimEstimate> estimates(Wave wave, double bodyTurn) {
        double best = hypotheses.stream()
                .mapToDouble(AimHypothesis::logProbability)
                .max()
                .orElseThrow();
        double total = hypotheses.stream()
                .mapToDouble(hypothesis -> Math.exp(hypothesis.logProbability() - best))
                .sum();
        List<AimEstimate> all = new ArrayList<>();
        for (AimHypothesis hypothesis : hypotheses) {
            double share = Math.exp(hypothesis.logProbability() - best) / total;
            if (share > NEGLIGIBLE) {
                all.addAll(hypothesis.estimates(wave, bodyTurn, share));
            }
        }
        all.sort(Comparator.comparingDouble(estimate -> estimate.span().middle()));
        List<AimEstimate> joined = new ArrayList<>();
        for (AimEstimate estimate : all) {
            AimEstimate last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null && last.shareWithin(estimate.span()) > 0.8 && estimate.shareWithin(last.span()) > 0.8) {
                joined.set(joined.size() - 1, new AimEstimate(last.span(), last.chance() + estimate.chance()));
            } else {
                joined.add(estimate);
            }
        }
        joined.sort(Comparator.comparingDouble(estimate -> -estimate.chance()));
        double likeliest = joined.get(0).span().middle();
        for (double turns : SLIPS) {
            joined.add(new AimEstimate(
                    Span.around(likeliest, guessFactors(wave, turns * Stance.CREEPING.speed)), SLIP_CHANCE));
        }
        joined.replaceAll(
                estimate -> new AimEstimate(estimate.span(), estimate.chance() / (1 + SLIPS.length * SLIP_CHANCE)));
        return joined;
    }

    /** The guess factors that some pixels at the target come to. */
    static double guessFactors(Wave wave, double pixels) {
        return pixels / (wave.distance() * wave.maxEscapeAngle());
    }

    /** Takes a bullet's true heading. Returns whether it was expected, or else exactly where some hypothesis had it. */
    boolean learn(Wave wave, double bodyTurn, double heading) {
        Span near = Span.around(wave.guessFactorOf(heading), guessFactors(wave, NEAR_MISS));
        double expected = estimates(wave, bodyTurn).stream()
                .mapToDouble(estimate -> estimate.chance() * estimate.shareWithin(near))
                .sum();
        double least = Double.POSITIVE_INFINITY;
        for (AimHypothesis hypothesis : hypotheses) {
            least = Math.min(least, hypothesis.learn(wave, bodyTurn, heading));
        }
        AimHypothesis.normalise(hypotheses);
        leadDetector.bulletSeen(wave, bodyTurn, heading);
        exactness += (1 - RETENTION) * ((least < EXACT ? 1 : 0) - exactness);
        return expected > EXPECTED || least < EXACT;
    }

    /** Takes a shot of ours that did not meet the wave's bullet. */
    void learnFromMiss(Wave wave, double bodyTurn, ShieldShot shot) {
        hypotheses.forEach(hypothesis -> hypothesis.learnFromMiss(wave, bodyTurn, shot));
        AimHypothesis.normalise(hypotheses);
    }

    /** Whether the aim wanders, so that only a wide shadow will do. */
    boolean isNoisy() {
        return exactness < 0.5;
    }

    void save(DataOutput out) throws IOException {
        out.writeFloat((float) exactness);
        for (AimHypothesis hypothesis : hypotheses) {
            hypothesis.save(out);
        }
    }

    static AimPredictor read(DataInput in) throws IOException {
        AimPredictor predictor = new AimPredictor();
        predictor.exactness = in.readFloat();
        for (AimHypothesis hypothesis : predictor.hypotheses) {
            try {
                hypothesis.restore(in);
            } catch (EOFException ended) {
                // Version 0.1.0 saved none that lead.
                if (!hypothesis.leads()) {
                    throw ended;
                }
            }
        }
        return predictor;
    }
}
