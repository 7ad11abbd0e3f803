package hardpoint.plugins.dodging;

import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Physics;
import hardpoint.api.Shot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.toolkit.Intercept;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Where the enemy bullets in the air are if they were fired with head-on or linear targeting. */
final class PredictedBullets {
    /** A way to drive from now on. */
    interface Route {
        Drive drive(Body body, int time);
    }

    /** Room for a gun that is a little off the line. */
    private static final double MARGIN = 4;

    private record Line(Wave wave, double east, double north) {}

    private final World world;
    private final List<Line> lines = new ArrayList<>();

    PredictedBullets(World world) {
        this.world = world;
        for (Shot shot : world.incoming()) {
            Wave wave = shot.wave();
            add(wave, wave.shooter().bearingTo(wave.target()));
            if (wave.target().velocity() != 0) {
                add(wave, Intercept.steady(wave, 0));
            }
        }
    }

    private void add(Wave wave, double angle) {
        lines.add(new Line(wave, Math.sin(angle), Math.cos(angle)));
    }

    /** How many of the lines hit a robot that follows this route, counting only up to a time. */
    int hits(Route route, int until) {
        List<Line> left = new ArrayList<>(lines);
        Body body = world.me().body();
        int hits = 0;
        for (int time = world.time() + 1; time <= until && !left.isEmpty(); time++) {
            body = body.next(route.drive(body, time - 1), world.arena());
            for (Iterator<Line> each = left.iterator(); each.hasNext(); ) {
                Line line = each.next();
                boolean hit = isHit(line, body, time);
                hits += hit ? 1 : 0;
                if (hit || line.wave.hasPassed(body, time)) {
                    each.remove();
                }
            }
        }
        return hits;
    }

    private static boolean isHit(Line line, Body body, int time) {
        Wave wave = line.wave;
        double east = body.x() - wave.origin().x();
        double north = body.y() - wave.origin().y();
        double reach = Physics.HALF_WIDTH * (Math.abs(line.east) + Math.abs(line.north)) + MARGIN;
        double ahead = east * line.east + north * line.north - wave.radius(time);
        return Math.abs(east * line.north - north * line.east) < reach
                && ahead > -reach
                && ahead < wave.speed() + reach;
    }
}
