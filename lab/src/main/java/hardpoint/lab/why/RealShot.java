package hardpoint.lab.why;

import hardpoint.api.Span;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.why.Explanation.BattleTurn;
import org.jspecify.annotations.Nullable;

/**
 * One real bullet, with what the engine's log shows of its aim and its target.
 *
 * @param turnsToNext until the shooter's next shot
 * @param chance that a bullet at a random guess factor would have hit
 * @param points the bullet damage that it scored
 * @param driver the part that was driving our robot when it was fired
 * @param belief what our movement believed of an enemy's shot, if it told
 */
record RealShot(
        BattleTurn moment,
        int turnsToNext,
        double power,
        double distance,
        double chance,
        boolean hit,
        boolean shotDown,
        double points,
        String driver,
        Aim aim,
        Target target,
        Trace.@Nullable Belief belief) {
    /**
     * Where the bullet went, beside where simple guns would have fired it.
     *
     * @param telling whether the target moved enough to tell head-on aim from a lead
     * @param stillOffsets at a motionless target, the angle from each way of taking head-on; else empty
     * @param correction the clockwise angles that, added to its own, would have hit; null if it never got there
     * @param radiansPerGuessFactor negative if the target was going anticlockwise
     */
    record Aim(
            boolean telling,
            boolean headOn,
            boolean linear,
            boolean circular,
            double[] stillOffsets,
            @Nullable Span correction,
            double radiansPerGuessFactor) {}

    /**
     * What the target did while the bullet flew.
     *
     * @param wallDistance when the bullet left
     * @param lateralSpeed when the shooter aimed
     * @param guessFactor where the wave found it; NaN if the round ended first
     */
    record Target(
            double wallDistance,
            double lateralSpeed,
            boolean stayedByWall,
            boolean stayedPut,
            boolean keptGoing,
            boolean skippedTurn,
            double guessFactor) {}

    /** Whether the movement drove to where it saw under half the danger of random targeting. */
    boolean wasThoughtSafe() {
        return belief != null && belief.hitChance() < chance / 2;
    }

    RangeBand range() {
        return RangeBand.of(distance);
    }
}
