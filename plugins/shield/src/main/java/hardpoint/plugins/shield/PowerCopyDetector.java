package hardpoint.plugins.shield;

import hardpoint.api.Physics;
import hardpoint.api.Wave;

/**
 * Detects an enemy that copies our fire power when it is low. Heavier shots of ours then make it spend its energy
 * again.
 */
final class PowerCopyDetector {
    private static final double HEAVY_POWER = 0.45;
    /** Below this, many robots fire less whatever we do. */
    static final double LOW_ENERGY = 20;

    private static final int COPIES_TO_DETECT = 2;
    /** An enemy that copies this often has copied the heavier shots too. */
    private static final int COPIES_TO_GIVE_UP = 8;

    private double ourLastPower;
    private double heaviestShot;
    private int copies;

    void ourShotFired(double power) {
        ourLastPower = power;
    }

    void enemyShotFired(Wave wave) {
        heaviestShot = Math.max(heaviestShot, wave.power());
        boolean copied = wave.power() < ourLastPower + 0.01 && heaviestShot > 1;
        if (wave.shooter().energy() > LOW_ENERGY && copies < COPIES_TO_GIVE_UP) {
            copies = copied ? copies + 1 : copies >= COPIES_TO_DETECT ? COPIES_TO_DETECT : 0;
        }
    }

    double leastPower() {
        return copies >= COPIES_TO_DETECT && copies < COPIES_TO_GIVE_UP ? HEAVY_POWER : Physics.MIN_POWER;
    }
}
