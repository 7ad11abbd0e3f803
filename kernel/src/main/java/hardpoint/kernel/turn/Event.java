package hardpoint.kernel.turn;

import hardpoint.api.Body;
import hardpoint.api.Position;
import java.util.List;

/** Something that the engine reported this turn. */
public sealed interface Event {
    /** A bullet as an event shows it. */
    record Bullet(double x, double y, double heading, double power) implements Position {}

    /** Our radar crossed a robot. */
    record Scan(String name, Body body, double energy, boolean sentry) implements Event {}

    /** Our bullet hit a robot. */
    record BulletHit(String victim, Bullet bullet) implements Event {}

    /** A bullet hit us. */
    record HitByBullet(String shooter, Bullet bullet) implements Event {}

    /** Our bullet met another. */
    record BulletHitBullet(Bullet ours, String shooter, Bullet theirs) implements Event {}

    /** We rammed a robot, or it rammed us. */
    record HitRobot(String other, boolean ourFault) implements Event {}

    /** We hit a wall. */
    record WallHit() implements Event {}

    /** Another robot died. */
    record Death(String name) implements Event {}

    /** A round begins in a team. */
    record Teammates(String self, List<String> names) implements Event {}

    /**
     * What a teammate saw and did on an earlier turn.
     *
     * @param target the name of its target; empty if it had none
     * @param messages from its parts
     */
    record Report(String sender, Observation seen, Orders orders, String target, List<String> messages)
            implements Event {}
}
