package hardpoint.plugins.power;

import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.Shot;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** One side's hit rate, relative to that of random targeting at each shot's power and distance. */
final class NormalizedHitRate {
    private static final double PRIOR_SHOTS = 12;
    private static final double MAX_SAVED_SHOTS = 300;
    private static final double RETENTION = 0.9995;
    private static final double USUAL_RANDOM_HIT_RATE = randomHitRate(2, 450);

    private double shots = PRIOR_SHOTS;
    private double hits;
    private double randomHits = PRIOR_SHOTS * USUAL_RANDOM_HIT_RATE;

    NormalizedHitRate(double priorRate) {
        hits = PRIOR_SHOTS * priorRate;
    }

    /** A bullet that is shot down has missed, as far as energy goes. */
    void count(Shot shot) {
        shots = RETENTION * shots + 1;
        hits = RETENTION * hits + (shot.fate() == Fate.HIT ? 1 : 0);
        randomHits = RETENTION * randomHits
                + randomHitRate(shot.wave().power(), shot.wave().distance());
    }

    double hitRate(double power, double distance) {
        // Compounding keeps the rate under 1 at any range.
        return 1 - Math.pow(1 - Math.min(0.99, hits / shots), randomHitRate(power, distance) * shots / randomHits);
    }

    /** The variance of the estimate, as a share of the square of the rate. */
    double relativeVariance() {
        return 1 / hits;
    }

    void save(DataOutput out) throws IOException {
        double scale = Math.min(1, MAX_SAVED_SHOTS / shots);
        out.writeFloat((float) (scale * shots));
        out.writeFloat((float) (scale * hits));
        out.writeFloat((float) (scale * randomHits));
    }

    static NormalizedHitRate read(DataInput in) throws IOException {
        NormalizedHitRate saved = new NormalizedHitRate(0);
        saved.shots = in.readFloat();
        saved.hits = in.readFloat();
        saved.randomHits = in.readFloat();
        return saved;
    }

    private static double randomHitRate(double power, double distance) {
        return Physics.HALF_WIDTH / (Math.max(distance, 60) * Physics.maxEscapeAngle(Physics.bulletSpeed(power)));
    }
}
