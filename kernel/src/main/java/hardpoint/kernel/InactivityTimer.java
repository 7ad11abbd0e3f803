package hardpoint.kernel;

import hardpoint.api.Physics;

/**
 * Says when to fire so that the inactivity drain never starts. Energy spent on bullets restarts the engine's count as
 * damage does. Only our own shots are counted here, which errs on the safe side.
 */
final class InactivityTimer {
    /** Four shots of this power restart the count, and take 45 turns from the first to the last. */
    private static final double POWER = Physics.ACTIVITY_ENERGY / 4;

    private static final int TURNS_TO_FIRE = 50;

    private double spent;
    private int spendingSince;
    /** The engine's count restarted at this time or later. */
    private int restarted;

    void startRound() {
        spent = 0;
        restarted = 0;
    }

    void count(double power, int time) {
        spendingSince = spent == 0 ? time : spendingSince;
        spent += power;
        if (spent >= Physics.ACTIVITY_ENERGY) {
            spent = 0;
            restarted = spendingSince;
        }
    }

    double powerDue(int time) {
        return time - restarted >= Physics.INACTIVITY_TURNS - TURNS_TO_FIRE ? POWER : 0;
    }
}
