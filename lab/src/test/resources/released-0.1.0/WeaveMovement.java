package weavemovement;

import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Movement;
import hardpoint.api.Setting;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import hardpoint.toolkit.Orbit;
import jakarta.inject.Inject;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;

/** There is one instance for the battle, and it lasts across rounds. */
@Extension
@Id(value = "weave", summary = "Circles the enemy, and sometimes turns back when it fires.")
public final class WeaveMovement implements Movement {
    public record Settings(
            @Setting(byDefault = "450", min = 150, max = 700, meaning = "The distance to keep.") double distance,
            @Setting(byDefault = "0.2", min = 0, max = 1, meaning = "The chance of turning back at a shot.")
                    double reversal) {}

    private final Settings settings;
    private final RandomGenerator random;
    private int direction = 1;

    @Inject
    public WeaveMovement(Settings settings, RandomGenerator random) {
        this.settings = settings;
        this.random = random;
    }

    @Override
    public Drive drive(World world) {
        Snapshot enemy = world.target().map(Enemy::last).orElse(null);
        if (enemy == null) {
            return Drive.STILL;
        }
        Snapshot me = world.me();
        double lean = 1 - me.distanceTo(enemy) / settings.distance();
        double angle = Orbit.angle(world.arena(), me, enemy, direction, lean);
        boolean wallPushesUsAtIt = Math.cos(angle - me.bearingTo(enemy)) > 0.7;
        if (wallPushesUsAtIt || (!world.detected().isEmpty() && random.nextDouble() < settings.reversal())) {
            direction = -direction;
        }
        return Orbit.drive(world.arena(), me.body(), angle, Double.POSITIVE_INFINITY);
    }
}
