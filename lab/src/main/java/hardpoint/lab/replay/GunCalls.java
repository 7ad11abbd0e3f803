package hardpoint.lab.replay;

import hardpoint.api.Visit;
import hardpoint.api.Wave;

/**
 * Receives all that the kernel tells and asks the guns in a duel, in order. None of it depends on the guns, since the
 * recorded robot moves and fires as it did.
 */
interface GunCalls {
    int UNSCORED = -1;

    /** Comes before the other calls of a turn. */
    void turn(int round, int time);

    /** A shot is near. Each round numbers these calls from 0. */
    void aim(Wave wave, double gunHeading, double recordedGunTurn);

    /** A bullet left along the last aim. */
    void fired();

    /** @param aim the number of the aim that this visit scores, or {@link #UNSCORED} */
    void passed(Visit visit, int aim);
}
