package hardpoint.api;

/**
 * A shooter's gun heat and shot timing at the moment a wave leaves.
 *
 * @param shotsFired its real shots at this target so far in the battle
 * @param turnsSinceShot since its last real shot, or since the round began
 * @param turnsUntilCool 0 if a bullet could leave with this wave
 */
public record Trigger(int shotsFired, int turnsSinceShot, int turnsUntilCool) {}
