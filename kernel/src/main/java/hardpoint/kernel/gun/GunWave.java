package hardpoint.kernel.gun;

import hardpoint.api.Fate;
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

    private final PreciseIntersection intersection;

    GunWave(Wave wave) {
        this.wave = wave;
        intersection = new PreciseIntersection(wave);
    }

    /** Moves the wave to the enemy's time, and says whether it has passed. */
    boolean advance(Snapshot enemy) {
        return intersection.advance(enemy);
    }

    /** Completes a wave break that the enemy's death cut short; dropping it would cost the firing gun its last hit. */
    void coastThrough(Snapshot lastSeen) {
        int turns = 1;
        while (intersection.touched()
                && !advance(
                        new Snapshot(lastSeen.time() + turns, lastSeen.body().coast(turns), 0, null))) {
            turns++;
        }
    }

    @Nullable
    Visit visit() {
        return intersection.touched()
                ? new Visit(wave, intersection.covered(), shot == null ? Fate.VIRTUAL : shot.fate())
                : null;
    }
}
