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
        trail.extendTo(enemy.last());
        moments.add(new Moment(trail.size() - 1, features(world, enemy)));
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
        double rotation = travel(present) - travel(then);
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

    private static double travel(Snapshot robot) {
        return robot.direction() < 0 ? robot.heading() + Math.PI : robot.heading();
    }

    private float[] features(World world, Enemy enemy) {
        Snapshot robot = enemy.last();
        Snapshot neighbour = world.me();
        for (Enemy other : world.enemies()) {
            neighbour = other != enemy && robot.distanceTo(other.last()) < robot.distanceTo(neighbour)
                    ? other.last()
                    : neighbour;
        }
        double travel = travel(robot);
        double toNeighbour = robot.bearingTo(neighbour) - travel;
        double toCentre = robot.bearingTo(world.arena().centre()) - travel;
        double[] values = {
            Math.abs(robot.velocity()) / Physics.MAX_SPEED,
            Physics.clamp(robot.acceleration(), -1, 1) / 2,
            robot.turnRate() / Physics.maxTurn(0),
            saturate(robot.turnsSinceReversal(), 20),
            saturate(world.arena().room(robot, travel), 150),
            saturate(world.arena().room(robot, travel + Math.PI), 150),
            saturate(robot.distanceTo(neighbour), 300),
            Math.cos(toNeighbour) / 2,
            Math.sin(toNeighbour) / 2,
            Math.sin(toCentre) / 2,
            robot.distanceTo(robot.ago(16)) / (16 * Physics.MAX_SPEED),
            robot.distanceTo(robot.ago(40)) / (40 * Physics.MAX_SPEED),
            1.0 / world.others(),
            saturate(robot.energy(), 2)
        };
        float[] features = new float[values.length];
        for (int index = 0; index < values.length; index++) {
            features[index] = (float) (values[index] * settings.weights().get(index));
        }
        return features;
    }

    private static double saturate(double value, double half) {
        return value / (value + half);
    }
}
