package hardpoint.kernel.gun;

import hardpoint.api.Fate;
import hardpoint.api.PreciseIntersection;
import hardpoint.api.Snapshot;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.kernel.world.TrackedShot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of our waves on its way to the enemy. */
final class GunWave {
    private final Wave wave;
    private final PreciseIntersection intersection;
    private double @Nullable [] aims;
    private int chosenGun;
    private @Nullable TrackedShot shot;

    GunWave(Wave wave) {
        this.wave = wave;
        intersection = new PreciseIntersection(wave);
    }

    /** The same aims on a wave that left from elsewhere, or with another power. */
    GunWave withWave(Wave other) {
        GunWave moved = new GunWave(other);
        moved.aims = aims;
        moved.chosenGun = chosenGun;
        return moved;
    }

    Wave wave() {
        return wave;
    }

    void setAims(double[] angles, int chosen) {
        aims = angles;
        chosenGun = chosen;
    }

    /** Whether every gun has answered, as they do when the gun is cool enough for this wave to carry a bullet. */
    boolean isAimed() {
        return aims != null;
    }

    /** Each gun's angle; only if {@link #isAimed}. */
    double[] aims() {
        return Objects.requireNonNull(aims);
    }

    int chosenGun() {
        return chosenGun;
    }

    void carry(TrackedShot bullet) {
        shot = bullet;
    }

    boolean isReal() {
        return shot != null;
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
