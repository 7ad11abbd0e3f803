package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Wave;
import java.util.Arrays;

/** Detects a gun that leads even our creeping. Such a gun may replay a sidestep too. */
final class LeadDetector {
    /** A gun that learns to lead does so within this many bullets. */
    private static final int BULLETS = 8;
    /** As a share of the lead of linear targeting. */
    private static final double TOLERANCE = 0.7;

    private int bulletsSeen;
    private int bulletsSinceLead = BULLETS;

    void bulletSeen(Wave wave, double bodyTurn, double heading) {
        boolean led = Arrays.stream(HeadOnFormula.values())
                .mapToDouble(formula -> Angles.relative(heading - formula.of(wave, bodyTurn)))
                .anyMatch(offset -> Math.abs(offset / Stance.CREEPING.lead(wave) - 1) < TOLERANCE);
        bulletsSinceLead = led ? 0 : bulletsSinceLead + 1;
        bulletsSeen++;
    }

    boolean leads() {
        return bulletsSinceLead < BULLETS;
    }

    boolean isTooSoonToTell() {
        return !leads() && bulletsSeen < BULLETS;
    }
}
