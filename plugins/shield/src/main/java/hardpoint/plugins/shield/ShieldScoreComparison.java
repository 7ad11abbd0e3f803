package hardpoint.plugins.shield;

import hardpoint.api.Physics;
import hardpoint.api.Shot;

/** What the enemy has scored for each point of ours, in rounds begun with the shield and in rounds begun without. */
final class ShieldScoreComparison {
    /** Our points in the rounds that each side is credited with beforehand: four with the shield, and one without. */
    private static final double SHIELD_PRIOR = Physics.roundScore(1, 0) * 4;

    private static final double OPEN_PRIOR = Physics.roundScore(1, 70);

    private static final class Account {
        double ours;
        double theirs;
    }

    private final Account shield = new Account();
    private final Account open = new Account();
    private double dealt;
    private double taken;

    /** @param rival the percentage that it expects to concede without the shield */
    ShieldScoreComparison(double rival) {
        shield.ours = SHIELD_PRIOR;
        open.ours = OPEN_PRIOR;
        open.theirs = OPEN_PRIOR * rival / 100;
    }

    void hit(Shot shot) {
        dealt += shot.ours() ? Physics.damage(shot.wave().power()) : 0;
        taken += shot.ours() ? 0 : Physics.damage(shot.wave().power());
    }

    /** @param counts false to forget the round */
    void endRound(boolean shielded, boolean won, boolean counts) {
        Account account = shielded ? shield : open;
        account.ours += counts ? Physics.roundScore(won ? 1 : 0, dealt) : 0;
        account.theirs += counts ? Physics.roundScore(won ? 0 : 1, taken) : 0;
        dealt = 0;
        taken = 0;
    }

    boolean favoursShield() {
        return shield.theirs / shield.ours <= open.theirs / open.ours;
    }
}
