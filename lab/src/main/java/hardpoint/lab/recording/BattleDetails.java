package hardpoint.lab.recording;

import hardpoint.worker.log.BattleLog;

/**
 * All that {@code why} and {@code watch} know of one battle.
 *
 * @param seed the value of {@code --seed} that repeats it
 */
public record BattleDetails(long seed, BattleLog log, Trace trace) {}
