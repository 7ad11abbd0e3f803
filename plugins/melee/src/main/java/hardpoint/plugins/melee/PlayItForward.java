package hardpoint.plugins.melee;

import hardpoint.api.Enemy;
import hardpoint.api.Fittable;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.toolkit.KdTree;
import hardpoint.toolkit.Nearest;
import hardpoint.toolkit.Trail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Play it forward for one enemy in a melee: finds past moments like the present one, and replays the movement that
 * followed them.
 */
final class PlayItForward {
    /** Receives one place where the enemy may meet a bullet. */
    interface Receiver {
        void accept(Point place, double chance);
    }

    /** A moment can be searched once this many turns after it are known. */
    private static final int FOLLOWING_TURNS = 30;

    private static final double WALL_TOLERANCE = 10;
    /** The weight of the prediction that the enemy stays where it is. The nearest neighbour has weight 1. */
    private static final double STAY_WEIGHT = 0.3;

    private record Moment(int index, float[] features) {}

    private final MeleeGun.Settings settings;
    private final Trail trail = new Trail();
    private final KdTree tree;
    private final List<Moment> moments = new ArrayList<>();

    PlayItForward(MeleeGun.Settings settings) {
        this.settings = settings;
        tree = new KdTree(settings.weights().size());
    }

    void observe(World world, Enemy enemy) {
        if (trail.size() > 0 && trail.get(trail.size() - 1) == enemy.last()) {
            return;
        }
        trail.extendTo(enemy.last());
        moments.add(new Moment(trail.size() - 1, MeleeFeature.weighted(world, enemy, settings.weights())));
        while (moments.get(tree.size()).index + FOLLOWING_TURNS < trail.size()) {
            tree.add(moments.get(tree.size()).features);
        }
    }

    /** Plays what followed the most similar moments forward from where it is now. The chances sum to 1. */
    void forecast(Wave wave, Receiver receiver) {
        Moment now = moments.get(moments.size() - 1);
        Snapshot present = trail.get(now.index);
        Nearest nearest = tree.nearest(now.features, settings.neighbours());
        double least = nearest.leastDistance();
        Point[] places = new Point[nearest.size()];
        double[] weights = new double[nearest.size()];
        double total = STAY_WEIGHT;
        for (int index = 0; index < places.length; index++) {
            Point place = replay(moments.get(nearest.item(index)).index, present, wave);
            if (place != null && wave.arena().clearance(place) > -WALL_TOLERANCE) {
                places[index] = place;
                weights[index] = Fittable.weight(nearest.distance(index), least, 0);
                total += weights[index];
            }
        }
        receiver.accept(new Point(present.x(), present.y()), STAY_WEIGHT / total);
        for (int index = 0; index < places.length; index++) {
            if (weights[index] > 0) {
                receiver.accept(places[index], weights[index] / total);
            }
        }
    }

    /**
     * Where the replayed enemy meets the bullet, or null if that round ended first. The gun is moved into the frame of
     * the past moment, which is cheaper than moving every step into the present.
     */
    private @Nullable Point replay(int start, Snapshot present, Wave wave) {
        Snapshot then = trail.get(start);
        double rotation = MeleeFeature.travel(present) - MeleeFeature.travel(then);
        Point gun = then.project(present.bearingTo(wave.origin()) - rotation, present.distanceTo(wave.origin()));
        int turns = 0;
        while (start + turns < trail.size() && trail.get(start + turns).time() == then.time() + turns) {
            Snapshot later = trail.get(start + turns);
            double gap = gun.distanceTo(later) - wave.radius(present.time() + turns + 1);
            if (gap <= 0) {
                return present.project(then.bearingTo(later) + rotation, then.distanceTo(later));
            }
            turns += Math.max(1, (int) (gap / (wave.speed() + Physics.MAX_SPEED)));
        }
        return null;
    }
}
