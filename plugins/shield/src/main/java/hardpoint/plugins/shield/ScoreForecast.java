package hardpoint.plugins.shield;

import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.api.Shot;
import hardpoint.api.World;
import org.jspecify.annotations.Nullable;

/** How the battle would end if the rest of it were left to one of the shield's stances, or to the movement. */
final class ScoreForecast {
    /** Guesses at the damage of a round. */
    private static final double FIRST_STANCE_TAKES = 0.3;

    private static final double FIRST_STANCE_TAKES_FROM_SIMPLE = 2.1;
    private static final double MOVEMENT_DEALS = 65;
    /** Of what the movement takes from other robots. */
    private static final double SIMPLE_SHARE = 1 / 6.0;
    /** A gun that gets past one stance mostly gets past the other, and a change may upset one that does not. */
    private static final double SECOND_STANCE_SHARE = 0.5;

    private static final double SECOND_STANCE_TAKES = 1.5;

    private final Outlook first;
    private final Outlook second = new Outlook(0.5, 1);
    private final Outlook moving = new Outlook(2, 1);
    private final double movementTakes;
    /** The stance that is tried first. */
    Stance favoured = Stance.CREEPING;
    /** Such a robot seldom hits a surfer, and its stray shots get past a shield. */
    boolean enemyIsSimple;

    private double ourPoints;
    private double theirPoints;

    ScoreForecast(BulletShield.Settings settings) {
        first = new Outlook(0.5, settings.surprises() - 1);
        movementTakes = settings.rival() / 100 * Physics.roundScore(1, MOVEMENT_DEALS);
    }

    private Outlook of(@Nullable Stance stance) {
        return stance == null ? moving : stance == favoured ? first : second;
    }

    /** @param stance in which the shot found us; null while moving */
    void count(Shot shot, @Nullable Stance stance) {
        boolean hit = shot.fate() == Fate.HIT;
        if (!shot.ours()) {
            of(stance).enemyFired(shot.wave().power(), hit);
        } else if (hit) {
            of(stance).weHit(Physics.damage(shot.wave().power()));
        }
    }

    /** Takes something that no stance would have helped against, and that is as bad as this damage. */
    void shieldFailed(double damage) {
        first.conceded(damage);
        second.conceded(damage);
    }

    void endRound(RoundResult result, @Nullable Stance stance) {
        ourPoints += result.ourScore();
        theirPoints += result.theirScore();
        if (!result.won()) {
            of(stance).conceded(Physics.roundScore(1, 0));
        }
    }

    Stance bestStance(World world) {
        return conceded(Stance.STILL, world) < conceded(Stance.CREEPING, world) ? Stance.STILL : Stance.CREEPING;
    }

    private double takenInARound(@Nullable Stance stance) {
        if (stance == null) {
            return moving.takenInARound(enemyIsSimple ? SIMPLE_SHARE * movementTakes : movementTakes);
        }
        double inFirst = first.takenInARound(enemyIsSimple ? FIRST_STANCE_TAKES_FROM_SIMPLE : FIRST_STANCE_TAKES);
        return stance == favoured ? inFirst : second.takenInARound(SECOND_STANCE_TAKES + SECOND_STANCE_SHARE * inFirst);
    }

    /** The enemy's points at the end of the battle, for each 100 of ours. */
    double conceded(@Nullable Stance stance, World world) {
        double dealt = of(stance).dealtInARound(stance == null ? MOVEMENT_DEALS : 0);
        int rounds = Math.max(1, world.arena().rounds() - world.round());
        RoundResult soFar = world.roundSoFar();
        return 100
                * (theirPoints + soFar.damageTaken() + rounds * takenInARound(stance))
                / (ourPoints + soFar.damageDealt() + rounds * Physics.roundScore(1, dealt));
    }
}
