package hardpoint.plugins.surfing;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.toolkit.Orbit;
import hardpoint.api.World;

/** Our robot, played forward exactly. An enemy that is out to ram is played forward too, as a pursuer. */
final class Walk {
    private static final double MAX_LEAN = 1.25;

    private final Arena arena;
    private final double preferredDistance;
    private final boolean pursued;
    Body body;
    Body enemy;
    int time;
    /** The least distance to a pursuer so far. */
    double closest = Double.POSITIVE_INFINITY;

    Walk(World world, Enemy target, double preferredDistance, boolean pursued) {
        this(world.arena(), preferredDistance, pursued, world.me().body(), target.last().body(), world.time());
    }

    private Walk(Arena arena, double preferredDistance, boolean pursued, Body body, Body enemy, int time) {
        this.arena = arena;
        this.preferredDistance = preferredDistance;
        this.pursued = pursued;
        this.body = body;
        this.enemy = enemy;
        this.time = time;
    }

    Walk copy() {
        Walk copy = new Walk(arena, preferredDistance, pursued, body, enemy, time);
        copy.closest = closest;
        return copy;
    }

    boolean pursued() {
        return pursued;
    }

    Drive drive(int action, double extraLean) {
        double lean = Math.min(MAX_LEAN, 1 - body.distanceTo(enemy) / preferredDistance + extraLean);
        if (action != 0) {
            return Orbit.drive(arena, body, Orbit.angle(arena, body, enemy, action, lean), Double.POSITIVE_INFINITY);
        }
        // While braking it stays lined up for the way that it was going.
        double outward = enemy.bearingTo(body);
        int way = Angles.relative(body.heading() - outward) * body.velocity() < 0 ? -1 : 1;
        return Drive.along(body, body.velocity() == 0 ? outward + Math.PI / 2 : Orbit.angle(arena, body, enemy, way, lean), 0);
    }

    void step(int action, double extraLean) {
        Body moved = body.next(drive(action, extraLean), arena);
        if (pursued) {
            enemy = enemy.next(Drive.along(enemy, enemy.bearingTo(body), Double.POSITIVE_INFINITY), arena);
            closest = Math.min(closest, enemy.distanceTo(moved));
        }
        body = moved;
        time++;
    }
}
