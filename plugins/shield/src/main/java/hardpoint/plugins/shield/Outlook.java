package hardpoint.plugins.shield;

import hardpoint.api.Physics;

/**
 * What one way of fighting has dealt and taken, and so promises for a round. A round is taken to last until the enemy has
 * lost 100 energy.
 */
final class Outlook {
    private final double guessEnergy;
    private int hitsToLearnFrom;
    private double enemyEnergy;
    private double dealt;
    private double taken;

    /**
     * @param guessRounds how many rounds a guess counts as
     * @param hitsToLearnFrom the first hits, which show how the enemy aims and say nothing of later rounds
     */
    Outlook(double guessRounds, int hitsToLearnFrom) {
        guessEnergy = guessRounds * Physics.STARTING_ENERGY;
        this.hitsToLearnFrom = hitsToLearnFrom;
    }

    void enemyFired(double power, boolean hit) {
        enemyEnergy += power;
        taken += hit && hitsToLearnFrom-- <= 0 ? Physics.damage(power) : 0;
    }

    void weHit(double damage) {
        enemyEnergy += damage;
        dealt += damage;
    }

    void conceded(double points) {
        taken += points;
    }

    double takenInARound(double guess) {
        return inARound(taken, guess);
    }

    double dealtInARound(double guess) {
        return inARound(dealt, guess);
    }

    private double inARound(double total, double guess) {
        return (Physics.STARTING_ENERGY * total + guessEnergy * guess) / (enemyEnergy + guessEnergy);
    }
}
