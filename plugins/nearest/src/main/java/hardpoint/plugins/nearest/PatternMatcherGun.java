package hardpoint.plugins.nearest;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Setting;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.toolkit.Intercept;
import hardpoint.toolkit.Trail;
import jakarta.inject.Inject;
import java.util.Arrays;
import org.pf4j.Extension;

@Extension
@Id(value = "pattern-matcher", summary = "Finds when the enemy last moved as it just has, and replays what came next.")
public final class PatternMatcherGun implements Gun {
    public record Settings(
            @Setting(byDefault = "40", min = 1, max = 200, meaning = "The most turns to match.")
            int longestMatch,

            @Setting(byDefault = "20000", min = 500, max = 200_000, meaning = "Turns of history to search.")
            int memory) {}

    private static final int ROUND_BREAK = -1;

    private final Settings settings;
    private final Trail log = new Trail();
    private int[] symbols = new int[1024];

    @Inject
    public PatternMatcherGun(Settings settings) {
        this.settings = settings;
    }

    @Override
    public double aim(Wave wave) {
        catchUp(wave.target());
        int match = bestMatch((int) (wave.flightTime() * 1.5) + 1);
        if (match < 0) {
            return wave.bearing();
        }
        return Intercept.angle(wave, (body, turn) -> {
            Snapshot then = log.get(Math.min(log.size() - 1, match + 1 + turn));
            return Intercept.step(body, then.turnRate(), then.velocity());
        });
    }

    private void catchUp(Snapshot now) {
        int known = log.size();
        log.extendTo(now);
        if (log.size() > symbols.length) {
            symbols = Arrays.copyOf(symbols, 2 * log.size());
        }
        for (int index = known; index < log.size(); index++) {
            Snapshot snapshot = log.get(index);
            long velocity = Math.round(snapshot.velocity() + Physics.MAX_SPEED);
            symbols[index] = log.startsRound(index)
                    ? ROUND_BREAK
                    : (int) (32 * velocity + Math.round(Math.toDegrees(snapshot.turnRate()) / 2) + 16);
        }
    }

    /** The latest of the longest matches that has enough of its round left to replay; -1 if there is none. */
    private int bestMatch(int turnsNeeded) {
        int end = log.size() - 1;
        int best = -1;
        int longest = 0;
        int roundEnd = end;
        for (int at = end; at >= Math.max(0, end - settings.memory()) && longest < settings.longestMatch(); at--) {
            if (symbols[at] == ROUND_BREAK) {
                roundEnd = at - 1;
            } else if (roundEnd - at >= turnsNeeded) {
                int length = 0;
                while (length < settings.longestMatch()
                        && symbols[at - length] == symbols[end - length]
                        && symbols[at - length] != ROUND_BREAK) {
                    length++;
                }
                best = length > longest ? at : best;
                longest = Math.max(longest, length);
            }
        }
        return best;
    }
}
