package hardpoint.lab.recording;

import hardpoint.worker.log.BattleLog;

/**
 * All that {@code why} and {@code watch} know of one battle.
 *
 * @param seed the value of {@code --seed} that repeats it
 * @param robotKey tells apart two builds of one name
 */
public record BattleDetails(long seed, String robotKey, BattleLog log, Trace trace) {}
