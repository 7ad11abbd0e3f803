package hardpoint.plugins.basics;

import hardpoint.api.Angles;
import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Radar;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import org.pf4j.Extension;

@Extension
@Id(
        value = "lock",
        summary =
                "A radar lock: scans a lone enemy on every turn, and spins when there are several or it " + "is lost.")
public final class LockRadar implements Radar {
    /** Covers a turn's movement by both robots. */
    private static final double OVERSHOOT = 2 * Physics.MAX_SPEED + 4;

    private double sweep = 1;

    @Override
    public double turn(World world) {
        Snapshot enemy = world.target().map(Enemy::last).orElse(null);
        if (enemy != null && world.others() == 1 && world.time() - enemy.time() <= 1) {
            double offset = offset(world, enemy);
            sweep = offset < 0 ? -1 : 1;
            return offset + sweep * OVERSHOOT / world.me().distanceTo(enemy);
        }
        if (world.time() == 0) {
            sweep = offset(world, world.arena().centre()) < 0 ? -1 : 1;
        }
        return sweep * Math.PI;
    }

    private static double offset(World world, Position place) {
        return Angles.relative(world.me().bearingTo(place) - world.radarHeading());
    }
}
