package hardpoint.plugins.surfing.movement;

import hardpoint.api.Snapshot;
import hardpoint.api.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Detects mirror movement: an enemy that follows our reflection through the centre of the field, up to five turns late.
 */
final class MirrorDetector {
    private static final int LAGS = 6;
    private static final double RETENTION = 0.99;
    /** A mirror mover stays within this many pixels of our mirror image, on average. */
    private static final double MAX_ERROR = 40;
    /** For each lag, the rolling average of the enemy's distance from our mirror image. */
    private final double[] errors = new double[LAGS];

    MirrorDetector() {
        Arrays.fill(errors, 4 * MAX_ERROR);
    }

    void observe(World world, Snapshot enemy) {
        Snapshot me = world.me();
        for (int lag = 0; lag < LAGS; lag++) {
            // The cap allows for the start of a round, when the enemy is still driving to the mirror image.
            double error =
                    Math.min(2 * MAX_ERROR, enemy.distanceTo(world.arena().mirror(me.ago(lag))));
            errors[lag] = RETENTION * errors[lag] + (1 - RETENTION) * error;
        }
    }

    @Nullable
    AntiMirror antiMirror(World world) {
        int best = 0;
        for (int lag = 1; lag < LAGS; lag++) {
            best = errors[lag] < errors[best] ? lag : best;
        }
        return errors[best] < MAX_ERROR ? new AntiMirror(world.arena(), best, world.outgoing()) : null;
    }
}
