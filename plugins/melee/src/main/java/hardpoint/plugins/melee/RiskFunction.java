package hardpoint.plugins.melee;

import hardpoint.api.Body;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import java.util.ArrayList;
import java.util.List;

/** The enemies on one turn, and how much each would trouble us at a place. Robots mostly fire at whoever is nearest. */
final class RiskFunction {
    /** The distance at which one enemy's full attention is a risk of 1. */
    private static final double USUAL_DISTANCE = 300;

    /** @param distraction the pull of all robots but ours on its attention */
    private record Member(Enemy enemy, Snapshot place, double strength, double distraction) {}

    private final MinimumRisk.Settings settings;
    private final List<Member> members = new ArrayList<>();

    RiskFunction(World world, MinimumRisk.Settings settings) {
        this.settings = settings;
        for (Enemy enemy : world.enemies()) {
            double distraction = 0;
            for (Enemy other : world.enemies()) {
                distraction += other == enemy ? 0 : pull(enemy.last().distanceTo(other.last()));
            }
            double strength = Math.pow(
                    Physics.clamp(enemy.last().energy() / Math.max(1, world.me().energy()), 0.1, 3),
                    settings.respect());
            members.add(new Member(enemy, enemy.last(), strength, distraction));
        }
    }

    private static double pull(double distance) {
        double nearness = USUAL_DISTANCE / Math.max(1, distance);
        return nearness * nearness * nearness * nearness;
    }

    /** The chance that an enemy fires at a robot at this place, of all that it could. */
    double attention(Enemy enemy, Position robot, Position me) {
        double total = pull(enemy.last().distanceTo(me));
        for (Member member : members) {
            total += member.enemy == enemy ? member.distraction : 0;
        }
        return pull(enemy.last().distanceTo(robot)) / total;
    }

    /** Driving along an enemy's line of fire makes an easy target. */
    double risk(Body body) {
        double east = Math.sin(body.heading());
        double north = Math.cos(body.heading());
        double risk = 0;
        for (Member member : members) {
            double distance = Math.max(1, body.distanceTo(member.place));
            double pull = pull(distance);
            double inLine =
                    Math.abs((member.place.x() - body.x()) * east + (member.place.y() - body.y()) * north) / distance;
            double nearness = USUAL_DISTANCE / distance;
            double attention = pull / (pull + settings.cover() * member.distraction);
            risk += member.strength
                    * nearness
                    * (1 + settings.closeness() * (nearness - 1))
                    * (settings.crossfire() + attention * (1 + settings.inLine() * inLine));
        }
        return risk;
    }
}
