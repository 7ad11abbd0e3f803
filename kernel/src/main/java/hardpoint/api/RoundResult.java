package hardpoint.api;

/**
 * How a round went, as far as the robot can tell. Damage is that of the bullets that it tracked, by their power, so
 * the scores leave out ramming and count a killing bullet in full.
 *
 * @param round counts from 0
 * @param won whether no opponent is left
 * @param damageTaken leaves out hits after the win, which score nothing
 */
public record RoundResult(int round, boolean won, double damageDealt, double damageTaken) {
    /** Our points in a duel, by {@link Physics#roundScore}. */
    public double ourScore() {
        return Physics.roundScore(won ? 1 : 0, damageDealt);
    }

    /** The enemy's points in a duel. */
    public double theirScore() {
        return Physics.roundScore(won ? 0 : 1, damageTaken);
    }
}
