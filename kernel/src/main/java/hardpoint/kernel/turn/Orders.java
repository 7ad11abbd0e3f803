package hardpoint.kernel.turn;

import hardpoint.api.Drive;

/**
 * All that the robot decided in one turn. Gun and radar turns are relative to the field, not to the body.
 *
 * @param fire the power fired now, or 0
 * @param nextPower the power that the guns aim for, or 0
 * @param byTactic whether a tactic, or the search for an enemy, decided movement and firing
 * @param target its place in {@link hardpoint.api.World#enemies}, or -1
 */
public record Orders(
        Drive drive, double gunTurn, double radarTurn, double fire, double nextPower, boolean byTactic, int target) {}
