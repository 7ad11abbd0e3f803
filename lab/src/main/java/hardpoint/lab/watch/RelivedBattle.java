package hardpoint.lab.watch;

import hardpoint.lab.recording.Trace;
import hardpoint.worker.log.BattleLog;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that the player shows of one battle.
 *
 * @param seed the value of {@code --seed} that repeats it; empty if it is not known
 * @param season that goes with the seed, counted from 1; 0 if it is not known
 * @param repeat the command that fights it again; empty if it is not known
 * @param fromEngine false if the log is only what the robot saw, with no score and no consoles
 * @param notes what is missing, and why
 */
public record RelivedBattle(
        String title,
        String seed,
        int season,
        String repeat,
        BattleLog log,
        boolean fromEngine,
        Trace trace,
        Painting painting,
        List<String> notes) {
    /** @param note says how that trace differs from the battle's own */
    public RelivedBattle with(Trace other, String note) {
        List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new RelivedBattle(title, seed, season, repeat, log, fromEngine, other, painting, all);
    }
}
