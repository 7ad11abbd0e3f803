package hardpoint.plugins.surfing.movement;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.toolkit.Orbit;
import org.jspecify.annotations.Nullable;

/** Our robot, played forward exactly. An enemy that is out to ram is played forward too, as a pursuer. */
final class MovementPredictor {
    private static final double MAX_LEAN = 1.25;

    /** What stays the same for every walk of one turn. */
    record PredictionContext(
            Arena arena, double preferredDistance, boolean pursued, MirrorDetector.@Nullable AntiMirror bait) {}

    final PredictionContext scene;
    Body body;
    Body enemy;
    int time;
    /** The least distance to a pursuer so far. */
    double closest = Double.POSITIVE_INFINITY;
    /** One bit for each of our bullets that a mirror has been led into so far. */
    int lured;

    MovementPredictor(PredictionContext scene, Body body, Body enemy, int time) {
        this.scene = scene;
        this.body = body;
        this.enemy = enemy;
        this.time = time;
    }

    MovementPredictor copy() {
        MovementPredictor copy = new MovementPredictor(scene, body, enemy, time);
        copy.closest = closest;
        copy.lured = lured;
        return copy;
    }

    boolean pursued() {
        return scene.pursued;
    }

    Drive drive(int action, double extraLean) {
        double lean = Math.min(MAX_LEAN, 1 - body.distanceTo(enemy) / scene.preferredDistance + extraLean);
        if (action != 0) {
            return Orbit.drive(
                    scene.arena, body, Orbit.angle(scene.arena, body, enemy, action, lean), Double.POSITIVE_INFINITY);
        }
        // While braking it stays lined up for the way that it was going.
        double outward = enemy.bearingTo(body);
        int way = Angles.relative(body.heading() - outward) * body.velocity() < 0 ? -1 : 1;
        return Drive.along(
                body,
                body.velocity() == 0 ? outward + Math.PI / 2 : Orbit.angle(scene.arena, body, enemy, way, lean),
                0);
    }

    void step(int action, double extraLean) {
        Body moved = body.next(drive(action, extraLean), scene.arena);
        if (scene.pursued) {
            enemy = enemy.next(Drive.along(enemy, enemy.bearingTo(body), Double.POSITIVE_INFINITY), scene.arena);
            closest = Math.min(closest, enemy.distanceTo(moved));
        }
        body = moved;
        time++;
        lured |= scene.bait == null ? 0 : scene.bait.struck(body, time);
    }
}
