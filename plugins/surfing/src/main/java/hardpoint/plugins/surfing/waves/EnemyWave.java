package hardpoint.plugins.surfing.waves;

import hardpoint.api.PreciseIntersection;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One enemy wave, with the danger of each guess factor after bullet shadows. */
public final class EnemyWave {
    private final Situation situation;
    private final Wave wave;
    private final Density[] predictions;

    private double revealedHeading = Double.NaN;

    private final ModelWeights weights;
    private double meantForUs = 1;
    private double believedHitChance = Double.NaN;
    private final PreciseIntersection intersection;
    /** For each bin, the chance that a bullet there has hit neither us nor one of our bullets. */
    private final double[] unshadowed = new double[Density.BINS];

    private final double[] cumulative = new double[Density.BINS + 1];

    EnemyWave(Situation situation, Density[] predictions, ModelWeights weights) {
        this.situation = situation;
        this.predictions = predictions;
        this.weights = weights;
        wave = situation.wave();
        intersection = new PreciseIntersection(wave);
    }

    public Wave wave() {
        return wave;
    }

    Situation situation() {
        return situation;
    }

    /** Takes the bullet's true heading, which only a recording knows while the bullet is in the air. */
    public void reveal(double heading) {
        revealedHeading = heading;
    }

    /** NaN unless it was revealed. */
    double revealedHeading() {
        return revealedHeading;
    }

    /** @param models how many of the predictions are those of danger models */
    DangerNetwork.Inputs networkInputs(int models) {
        return DangerNetwork.Inputs.of(situation, predictions, models);
    }

    void setPrediction(int model, Density prediction) {
        predictions[model] = prediction;
    }

    /** In a melee, a bullet that we never saw says little unless it was likely to be meant for us. */
    public void setMeantForUs(double chance) {
        meantForUs = chance;
    }

    /** Adds our present position to the precise intersection. Returns whether the wave has reached us. */
    boolean track(Snapshot me) {
        intersection.add(me.x(), me.y(), me.time());
        if (intersection.touched() && Double.isNaN(believedHitChance)) {
            Span body = Span.around(
                    wave.guessFactorOf(wave.origin().bearingTo(me)),
                    wave.halfWidthAt(wave.origin().distanceTo(me)));
            believedHitChance = chance(body.low(), body.high());
        }
        return intersection.touched();
    }

    /** As the wave reached us; NaN before that. */
    double believedHitChance() {
        return believedHitChance;
    }

    /** Recomputes the danger from the models, their weights and the bullet shadows. */
    void refresh(BulletShadowTracker bullets) {
        Arrays.fill(unshadowed, 1);
        bullets.castOn(wave, this::addShadow);
        if (intersection.touched()) {
            addShadow(intersection.covered(), 1);
        }
        double[] mixed = mixed();
        for (int bin = 0; bin < Density.BINS; bin++) {
            cumulative[bin + 1] = cumulative[bin] + mixed[bin] * unshadowed[bin];
        }
    }

    private double[] mixed() {
        double[] mixed = new double[Density.BINS];
        for (int model = 0; model < predictions.length; model++) {
            double share = weights.share(model);
            Density prediction = predictions[model];
            for (int bin = 0; bin < Density.BINS; bin++) {
                mixed[bin] += share * prediction.inBin(bin);
            }
        }
        return mixed;
    }

    private void addShadow(Span guessFactors, double chance) {
        double from = Density.binPosition(guessFactors.low());
        double to = Density.binPosition(guessFactors.high());
        for (int bin = (int) from; bin <= (int) to; bin++) {
            unshadowed[bin] = Math.max(0, unshadowed[bin] - chance * overlap(bin, from, to));
        }
    }

    /** The chance that a live bullet is between two guess factors. */
    public double chance(double low, double high) {
        return low < high ? below(high) - below(low) : 0;
    }

    /** The chance that the bullet was fired within these guess factors. */
    public double chanceIgnoringShadows(Span guessFactors) {
        double[] mixed = mixed();
        double from = Density.binPosition(guessFactors.low());
        double to = Density.binPosition(guessFactors.high());
        return IntStream.rangeClosed((int) from, (int) to)
                .mapToDouble(bin -> mixed[bin] * overlap(bin, from, to))
                .sum();
    }

    private static double overlap(int bin, double from, double to) {
        return Math.min(to, bin + 1) - Math.max(from, bin);
    }

    private double below(double guessFactor) {
        double place = Density.binPosition(guessFactor);
        int bin = (int) place;
        return cumulative[bin] + (place - bin) * (cumulative[bin + 1] - cumulative[bin]);
    }

    public double turnsAway(Snapshot me) {
        return wave.turnsToReach(me, me.time());
    }

    double[] chancesAt(double guessFactor) {
        return Arrays.stream(predictions)
                .mapToDouble(density -> density.at(guessFactor))
                .toArray();
    }

    /** The chance that a bullet in this bin has hit neither us nor one of our bullets. */
    double unshadowed(int bin) {
        return unshadowed[bin];
    }

    double[] chancesOfGoingUnseen() {
        double[] chances = new double[predictions.length];
        for (int model = 0; model < chances.length; model++) {
            for (int bin = 0; bin < Density.BINS; bin++) {
                chances[model] += predictions[model].inBin(bin) * unshadowed[bin];
            }
            chances[model] = 1 - meantForUs * (1 - chances[model]);
        }
        return chances;
    }
}
