package hardpoint.plugins.melee;

import hardpoint.api.Body;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import java.util.ArrayList;
import java.util.List;

/** The risk of a place on one turn of a melee. It assumes that robots mostly fire at whoever is nearest. */
final class RiskFunction {
    /** An enemy that is sure to target us from this many pixels is a risk of 1. */
    private static final double USUAL_DISTANCE = 300;

    /** @param othersAppeal the summed appeal, as its targets, of all robots but ours */
    private record Opponent(Enemy enemy, Snapshot place, double strength, double othersAppeal) {}

    private final MinimumRisk.Settings settings;
    private final List<Opponent> opponents = new ArrayList<>();

    RiskFunction(World world, MinimumRisk.Settings settings) {
        this.settings = settings;
        for (Enemy enemy : world.enemies()) {
            double othersAppeal = 0;
            for (Snapshot other : otherTargets(world, enemy)) {
                othersAppeal += targetAppeal(enemy.last().distanceTo(other));
            }
            double strength = Math.pow(
                    Physics.clamp(enemy.last().energy() / Math.max(1, world.me().energy()), 0.1, 3),
                    settings.respect());
            opponents.add(new Opponent(enemy, enemy.last(), strength, othersAppeal));
        }
    }

    /** The robots besides ours that an enemy may fire at. Against a team, enemies are taken to be a team too. */
    static List<Snapshot> otherTargets(World world, Enemy shooter) {
        List<Snapshot> targets = new ArrayList<>();
        if (world.team().size() > 1) {
            world.team().mates().forEach(mate -> targets.add(mate.last()));
        } else {
            for (Enemy other : world.enemies()) {
                if (other != shooter) {
                    targets.add(other.last());
                }
            }
        }
        return targets;
    }

    private static double targetAppeal(double distance) {
        double nearness = USUAL_DISTANCE / Math.max(1, distance);
        return nearness * nearness * nearness * nearness;
    }

    /** The chance that an enemy picks the robot at this place as its target. */
    double targetChance(Enemy enemy, Position robot, Position me) {
        double total = targetAppeal(enemy.last().distanceTo(me));
        for (Opponent opponent : opponents) {
            total += opponent.enemy == enemy ? opponent.othersAppeal : 0;
        }
        return targetAppeal(enemy.last().distanceTo(robot)) / total;
    }

    /** Driving along an enemy's line of fire makes an easy target. */
    double risk(Body body) {
        double east = Math.sin(body.heading());
        double north = Math.cos(body.heading());
        double risk = 0;
        for (Opponent opponent : opponents) {
            double distance = Math.max(1, body.distanceTo(opponent.place));
            double targetAppeal = targetAppeal(distance);
            double inLine = Math.abs((opponent.place.x() - body.x()) * east + (opponent.place.y() - body.y()) * north)
                    / distance;
            double nearness = USUAL_DISTANCE / distance;
            double targetChance = targetAppeal / (targetAppeal + settings.cover() * opponent.othersAppeal);
            risk += opponent.strength
                    * nearness
                    * (1 + settings.closeness() * (nearness - 1))
                    * (settings.crossfire() + targetChance * (1 + settings.inLine() * inLine));
        }
        return risk;
    }
}
