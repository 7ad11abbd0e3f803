package hardpoint.plugins.surfing.waves;

import hardpoint.api.PreciseIntersection;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One enemy wave, and where on it the bullet may still be. */
public final class EnemyWave {
    final Situation situation;
    public final Wave wave;
    final Density[] predictions;
    /** The bullet's angle, where a recording has told it. */
    public double revealed = Double.NaN;

    private final ModelWeights trust;
    private double meantForUs = 1;
    private final PreciseIntersection crossed;
    /** For each bin, the chance that a bullet there would have escaped our notice and our bullets. */
    private final double[] open = new double[Density.BINS];

    private final double[] cumulative = new double[Density.BINS + 1];

    EnemyWave(Situation situation, Density[] predictions, ModelWeights trust) {
        this.situation = situation;
        this.predictions = predictions;
        this.trust = trust;
        wave = situation.wave();
        crossed = new PreciseIntersection(wave);
    }

    /** In a melee, a bullet that we never saw says little unless it was likely to be meant for us. */
    public void setMeantForUs(double chance) {
        meantForUs = chance;
    }

    /** Notes where we are now. Returns whether the wave is upon us. */
    boolean follow(Snapshot me) {
        crossed.add(me.x(), me.y(), me.time());
        return crossed.touched();
    }

    /** Works the danger out anew, from the models, their trust and our bullets. */
    void refresh(BulletShadowTracker bullets) {
        Arrays.fill(open, 1);
        bullets.castOn(wave, this::shade);
        if (crossed.touched()) {
            shade(crossed.covered(), 1);
        }
        double[] mixed = mixed();
        for (int bin = 0; bin < Density.BINS; bin++) {
            cumulative[bin + 1] = cumulative[bin] + mixed[bin] * open[bin];
        }
    }

    private double[] mixed() {
        double[] mixed = new double[Density.BINS];
        for (int model = 0; model < predictions.length; model++) {
            double share = trust.share(model);
            double[] mass = predictions[model].mass;
            for (int bin = 0; bin < Density.BINS; bin++) {
                mixed[bin] += share * mass[bin];
            }
        }
        return mixed;
    }

    private void shade(Span guessFactors, double chance) {
        double from = Density.place(guessFactors.low());
        double to = Density.place(guessFactors.high());
        for (int bin = (int) from; bin <= (int) to; bin++) {
            open[bin] = Math.max(0, open[bin] - chance * overlap(bin, from, to));
        }
    }

    /** The chance that a live bullet is between two guess factors. */
    public double chance(double low, double high) {
        return low < high ? below(high) - below(low) : 0;
    }

    /** What the models believe, whatever our bullets may stop. */
    public double belief(Span guessFactors) {
        double[] mixed = mixed();
        double from = Density.place(guessFactors.low());
        double to = Density.place(guessFactors.high());
        return IntStream.rangeClosed((int) from, (int) to)
                .mapToDouble(bin -> mixed[bin] * overlap(bin, from, to))
                .sum();
    }

    private static double overlap(int bin, double from, double to) {
        return Math.min(to, bin + 1) - Math.max(from, bin);
    }

    private double below(double guessFactor) {
        double place = Density.place(guessFactor);
        int bin = (int) place;
        return cumulative[bin] + (place - bin) * (cumulative[bin + 1] - cumulative[bin]);
    }

    public double turnsAway(Snapshot me) {
        return wave.turnsToReach(me, me.time());
    }

    double[] chancesAt(double guessFactor) {
        return Arrays.stream(predictions)
                .mapToDouble(density -> density.mass[(int) Density.place(guessFactor)])
                .toArray();
    }

    double[] chancesOfGoingUnseen() {
        double[] chances = new double[predictions.length];
        for (int model = 0; model < chances.length; model++) {
            for (int bin = 0; bin < Density.BINS; bin++) {
                chances[model] += predictions[model].mass[bin] * open[bin];
            }
            chances[model] = 1 - meantForUs * (1 - chances[model]);
        }
        return chances;
    }
}
