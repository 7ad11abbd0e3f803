package hardpoint.plugins.surfing.movement;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.toolkit.Orbit;
import org.jspecify.annotations.Nullable;

/** Precise prediction of our robot's movement. The enemy is taken to stay where it is. */
final class MovementPredictor {
    private static final double MAX_RETREAT_ANGLE = 1.25;

    /** What all predictions of one turn share. */
    record PredictionContext(
            Arena arena, double preferredDistance, @Nullable AntiMirror antiMirror) {}

    final PredictionContext context;
    Body body;
    final Body enemy;
    int time;
    /** One bit for each of our bullets that a mirror mover has been led into so far. */
    int mirrorHits;

    MovementPredictor(PredictionContext context, Body body, Body enemy, int time) {
        this.context = context;
        this.body = body;
        this.enemy = enemy;
        this.time = time;
    }

    MovementPredictor copy() {
        MovementPredictor copy = new MovementPredictor(context, body, enemy, time);
        copy.mirrorHits = mirrorHits;
        return copy;
    }

    Drive drive(int action, double extraRetreatAngle) {
        double retreatAngle =
                Math.min(MAX_RETREAT_ANGLE, 1 - body.distanceTo(enemy) / context.preferredDistance + extraRetreatAngle);
        if (action != 0) {
            return Orbit.drive(
                    context.arena,
                    body,
                    Orbit.angle(context.arena, body, enemy, action, retreatAngle),
                    Double.POSITIVE_INFINITY);
        }
        // While braking, the robot stays lined up for the direction in which it was orbiting.
        double outward = enemy.bearingTo(body);
        int way = Angles.relative(body.heading() - outward) * body.velocity() < 0 ? -1 : 1;
        return Drive.along(
                body,
                body.velocity() == 0
                        ? outward + Math.PI / 2
                        : Orbit.angle(context.arena, body, enemy, way, retreatAngle),
                0);
    }

    void step(int action, double extraRetreatAngle) {
        body = body.next(drive(action, extraRetreatAngle), context.arena);
        time++;
        mirrorHits |= context.antiMirror == null ? 0 : context.antiMirror.bulletsHitting(body, time);
    }
}
