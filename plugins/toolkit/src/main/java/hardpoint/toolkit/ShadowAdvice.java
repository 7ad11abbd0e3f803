package hardpoint.toolkit;

import hardpoint.api.Wave;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * Active bullet shadowing: a surfer tells how much a shot's bullet shadows would lower its danger, and a gun may ask.
 */
@Singleton
public final class ShadowAdvice {
    /** A movement's rating of the shots that could be fired on one turn. */
    public interface Advisor {
        /** The danger ahead if we fire along this wave at this absolute angle, as a share of what it is now. */
        double dangerLeft(Wave wave, double angle);
    }

    private Advisor advisor = (wave, angle) -> 1;
    private int fireTime = -1;

    /** The advice holds for a shot ordered at one time. */
    public void offer(int forFireTime, Advisor newAdvisor) {
        fireTime = forFireTime;
        advisor = newAdvisor;
    }

    public Optional<Advisor> forShot(Wave wave) {
        return wave.fireTime() == fireTime ? Optional.of(advisor) : Optional.empty();
    }
}
