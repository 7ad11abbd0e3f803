package hardpoint.plugins.surfing.movement;

import hardpoint.api.Arena;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spots an enemy that keeps to our reflection through the centre. Such an enemy can be led into our bullets. */
final class MirrorDetector {
    private static final int LAGS = 6;
    private static final double RETENTION = 0.99;
    private static final double FAITHFUL = 40;
    /** Inside a robot's square, with room for the mirror's own error. */
    private static final double SURE_HIT = 16;

    /** Our bullets in the air, for a mirror that is some turns behind us. */
    record AntiMirror(Arena arena, int lag, List<Shot> bullets) {
        /** One bit for each bullet that will hit the mirror because we were here at this time. */
        int struck(Position place, int time) {
            Point image = image(arena, place);
            int struck = 0;
            for (int index = 0; index < bullets.size(); index++) {
                Wave wave = bullets.get(index).wave();
                double radius = wave.radius(time + lag) + wave.speed() / 2;
                if (Math.abs(wave.origin().distanceTo(image) - radius) < SURE_HIT
                        && wave.origin()
                                        .project(bullets.get(index).heading(), radius)
                                        .distanceTo(image)
                                < SURE_HIT) {
                    struck |= 1 << index;
                }
            }
            return struck;
        }
    }

    private final double[] errors = new double[LAGS];

    MirrorDetector() {
        Arrays.fill(errors, 4 * FAITHFUL);
    }

    void observe(World world, Snapshot enemy) {
        Snapshot me = world.me();
        for (int lag = 0; lag < LAGS; lag++) {
            // The cap forgives the start of a round, when it is still on its way.
            double error = Math.min(2 * FAITHFUL, enemy.distanceTo(image(world.arena(), me.ago(lag))));
            errors[lag] = RETENTION * errors[lag] + (1 - RETENTION) * error;
        }
    }

    @Nullable
    AntiMirror bait(World world) {
        int best = 0;
        for (int lag = 1; lag < LAGS; lag++) {
            best = errors[lag] < errors[best] ? lag : best;
        }
        return errors[best] < FAITHFUL ? new AntiMirror(world.arena(), best, world.outgoing()) : null;
    }

    private static Point image(Arena arena, Position place) {
        return new Point(arena.width() - place.x(), arena.height() - place.y());
    }
}
