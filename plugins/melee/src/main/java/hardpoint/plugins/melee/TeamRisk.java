package hardpoint.plugins.melee;

import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.Team;
import hardpoint.api.World;
import java.util.List;

/** What teammates add to the risk of a place: crowding, their lines of fire and ours, and their bullets. */
final class TeamRisk {
    /** A teammate this near is a risk of 1, before the setting. */
    private static final double CROWDED = 150;
    /** The risk of a line of fire falls to nothing this far beside it. */
    private static final double LINE_WIDTH = 90;
    /** From a robot's centre, beyond its corners. The danger of a bullet falls to nothing at twice this. */
    private static final double BULLET_CLEARANCE = 30;

    private static final int BULLET_TURNS = 40;

    private final World world;
    private final MinimumRisk.Settings settings;
    private final List<Team.Bullet> bullets;

    TeamRisk(World world, MinimumRisk.Settings settings) {
        this.world = world;
        this.settings = settings;
        double reach = settings.reach() + 2 * BULLET_CLEARANCE;
        bullets = world.team().bullets().stream()
                .filter(bullet -> {
                    Point now = bullet.at(world.time());
                    return beside(now, bullet.heading(), world.me()) < reach || now.distanceTo(world.me()) < reach;
                })
                .toList();
    }

    /** The distance from a line of fire; infinite behind the gun. */
    private static double beside(Position gun, double heading, Position place) {
        double east = place.x() - gun.x();
        double north = place.y() - gun.y();
        double sin = Math.sin(heading);
        double cos = Math.cos(heading);
        return east * sin + north * cos < 0 ? Double.POSITIVE_INFINITY : Math.abs(east * cos - north * sin);
    }

    double risk(Position place) {
        double risk = 0;
        double aim =
                world.target().map(target -> place.bearingTo(target.last())).orElse(world.gunHeading());
        for (Team.Mate mate : world.team().mates()) {
            double crowding = CROWDED / Math.max(Physics.HALF_WIDTH, place.distanceTo(mate.last()));
            double lines = Math.max(0, 1 - beside(mate.last(), mate.aim(), place) / LINE_WIDTH)
                    + Math.max(0, 1 - beside(place, aim, mate.last()) / LINE_WIDTH);
            risk += settings.spacing() * crowding * crowding + settings.friendlyFire() * lines;
        }
        return risk;
    }

    /** The damage to expect along a path that starts next turn. A teammate's bullets are known exactly. */
    double danger(List<Body> path) {
        double danger = 0;
        for (Team.Bullet bullet : bullets) {
            Point first = bullet.at(world.time() + 1);
            Point second = bullet.at(world.time() + 2);
            double least = Double.POSITIVE_INFINITY;
            for (int step = 0; step < BULLET_TURNS; step++) {
                Body body = path.get(Math.min(step, path.size() - 1));
                double east = first.x() + step * (second.x() - first.x()) - body.x();
                double north = first.y() + step * (second.y() - first.y()) - body.y();
                least = Math.min(least, east * east + north * north);
            }
            danger += Physics.damage(bullet.power()) * Physics.clamp(2 - Math.sqrt(least) / BULLET_CLEARANCE, 0, 1);
        }
        return danger;
    }
}
