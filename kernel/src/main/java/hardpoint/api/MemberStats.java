package hardpoint.api;

/**
 * One member of a part that combines several, so far in a battle.
 *
 * @param weight how much it counts now
 * @param nanos the time that it has taken
 */
public record MemberStats(String name, double weight, long nanos) {}
