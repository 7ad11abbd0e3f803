package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Shot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps track of a shot that is aimed at a {@link PointBlankBullet}, until the bullet is detected or fails to come. */
final class EarlyAnswer {
    /** Bullets whose powers differ by less are in nearly the same place after a few turns. */
    private static final double SAME_POWER = 0.2;

    private @Nullable Wave answered;
    private double usualPower = Physics.MAX_POWER;

    void startRound() {
        answered = null;
    }

    /** The bullet to aim at now, if there is one and the gun will be cool. */
    Optional<PointBlankBullet> bulletDue(World world, Enemy enemy) {
        return answered != null || world.arena().turnsToCool(world.gunHeat()) > 1
                ? Optional.empty()
                : PointBlankBullet.of(world, enemy, usualPower);
    }

    void aimedAt(PointBlankBullet bullet) {
        answered = bullet.wave();
    }

    /** Whether our shot suits this bullet, or it is too late to aim again. */
    boolean covers(World world, Shot shot) {
        Wave wave = shot.wave();
        return answered != null
                && answered.fireTime() == wave.fireTime()
                && (Math.abs(answered.power() - wave.power()) < SAME_POWER
                        || InterceptSchedule.lastFireTime(wave, world.me()) <= world.time());
    }

    /** Returns whether to hold the shot that is aimed, because its bullet did not come as expected. */
    boolean observe(World world) {
        for (Shot shot : world.detected()) {
            Wave wave = shot.wave();
            usualPower = wave.shooter().energy() > PowerCopyDetector.LOW_ENERGY ? wave.power() : usualPower;
        }
        if (answered == null || answered.fireTime() >= world.time()) {
            return false;
        }
        boolean mistaken = world.detected().stream().noneMatch(shot -> covers(world, shot));
        answered = null;
        return mistaken;
    }
}
