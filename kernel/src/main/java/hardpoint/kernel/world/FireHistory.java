package hardpoint.kernel.world;

import hardpoint.api.Trigger;

/** Counts one side's shots at the other. */
final class FireHistory {
    private int shots;
    private int lastFireTime;

    void startRound() {
        lastFireTime = 0;
    }

    void fired(int fireTime) {
        shots++;
        lastFireTime = fireTime;
    }

    Trigger at(int fireTime, int coolTime) {
        return new Trigger(shots, fireTime - lastFireTime, Math.max(0, coolTime - fireTime));
    }
}
