package hardpoint.plugins.shield;

import hardpoint.api.Physics;
import hardpoint.api.Wave;

/** Some robots fire no harder than we do, if we fire lightly. Heavier answers get them to spend their energy again. */
final class PowerCopyDetector {
    private static final double HEAVY_ANSWER = 0.45;
    private static final double RESERVE = 20;
    private static final int PROOF = 2;
    /** One that copies this often has copied the heavy answers too. */
    private static final int DISPROOF = 8;

    private double lastAnswer;
    private double heaviestShot;
    private int copies;

    void answered(double power) {
        lastAnswer = power;
    }

    void shotAt(Wave wave) {
        heaviestShot = Math.max(heaviestShot, wave.power());
        boolean copied = wave.power() < lastAnswer + 0.01 && heaviestShot > 1;
        if (wave.shooter().energy() > RESERVE && copies < DISPROOF) {
            copies = copied ? copies + 1 : copies >= PROOF ? PROOF : 0;
        }
    }

    double leastPower() {
        return copies >= PROOF && copies < DISPROOF ? HEAVY_ANSWER : Physics.MIN_POWER;
    }
}
