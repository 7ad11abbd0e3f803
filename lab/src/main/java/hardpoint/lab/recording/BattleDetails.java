package hardpoint.lab.recording;

import hardpoint.worker.log.BattleLog;

/**
 * All that {@code why} and {@code watch} know of one battle.
 *
 * @param seed the value of {@code --seed} that repeats it
 * @param season the value of {@code --season} that goes with the seed, counted from 1; 0 if it is not known
 * @param repeat the whole command that fights it again; empty if it is not known
 * @param robotKey tells apart two builds of one name
 */
public record BattleDetails(long seed, int season, String repeat, String robotKey, BattleLog log, Trace trace) {}
