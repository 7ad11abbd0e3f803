package hardpoint.plugins.shield;

import hardpoint.api.Physics;
import hardpoint.api.RoundResult;

/** What the enemy has scored for each point of ours, in rounds begun with the shield and in rounds begun without. */
final class ShieldScoreComparison {
    /** Our points before the battle starts, as if we had won four rounds with the shield and one without. */
    private static final double SHIELDED_PRIOR = Physics.roundScore(1, 0) * 4;

    private static final double UNSHIELDED_PRIOR = Physics.roundScore(1, 70);

    private static final class Points {
        double ours;
        double theirs;
    }

    private final Points shielded = new Points();
    private final Points unshielded = new Points();

    /** @param concededUnshielded the enemy's expected points for each 100 of ours, without the shield */
    ShieldScoreComparison(double concededUnshielded) {
        shielded.ours = SHIELDED_PRIOR;
        unshielded.ours = UNSHIELDED_PRIOR;
        unshielded.theirs = UNSHIELDED_PRIOR * concededUnshielded / 100;
    }

    void add(RoundResult round, boolean wasShielded) {
        Points points = wasShielded ? shielded : unshielded;
        points.ours += round.ourScore();
        points.theirs += round.theirScore();
    }

    /** The enemy's points for each 100 of ours. */
    double concededWithShield() {
        return 100 * shielded.theirs / shielded.ours;
    }

    double concededWithoutShield() {
        return 100 * unshielded.theirs / unshielded.ours;
    }

    boolean favoursShield() {
        return shielded.theirs / shielded.ours <= unshielded.theirs / unshielded.ours;
    }
}
