package hardpoint.kernel.gun;

import hardpoint.api.Body;
import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.PreciseIntersection;
import hardpoint.api.Snapshot;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.kernel.world.TrackedShot;
import org.jspecify.annotations.Nullable;

/** One of our waves on its way to the enemy. */
final class GunWave {
    final Wave wave;
    /** Each gun's angle, if the gun was cool enough for this wave to carry a bullet. */
    double @Nullable [] aims;

    int chosenGun;

    @Nullable
    TrackedShot shot;

    private final PreciseIntersection crossing;
    private int nextCheck;

    GunWave(Wave wave) {
        this.wave = wave;
        crossing = new PreciseIntersection(wave);
    }

    /** Moves the wave to the enemy's time, and says whether it has passed. */
    boolean advance(Snapshot enemy) {
        return enemy.time() >= nextCheck && advance(enemy.body(), enemy.time());
    }

    private boolean advance(Body enemy, int time) {
        double gap = wave.origin().distanceTo(enemy) - Physics.HALF_DIAGONAL - wave.radius(time + 1);
        if (gap > 0) {
            nextCheck = time + 1 + (int) (gap / (wave.speed() + Physics.MAX_SPEED));
            return false;
        }
        if (wave.hasPassed(enemy, time)) {
            return true;
        }
        crossing.add(enemy.x(), enemy.y(), time);
        return false;
    }

    /** Completes a crossing that the enemy's death cut short; dropping it would cost the firing gun its last hit. */
    void coastThrough(Snapshot lastSeen) {
        int turns = 1;
        while (crossing.touched() && !advance(lastSeen.body().coast(turns), lastSeen.time() + turns)) {
            turns++;
        }
    }

    @Nullable
    Visit visit() {
        return crossing.touched()
                ? new Visit(wave, crossing.covered(), shot == null ? Fate.VIRTUAL : shot.fate())
                : null;
    }
}
