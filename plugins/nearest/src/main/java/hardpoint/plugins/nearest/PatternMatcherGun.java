package hardpoint.plugins.nearest;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Setting;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.toolkit.Intercept;
import hardpoint.toolkit.Trail;
import jakarta.inject.Inject;
import java.util.Arrays;
import org.pf4j.Extension;

@Extension
@Id(
        value = "pattern-matcher",
        summary = "Pattern matching: finds when the enemy last moved as it just has, and replays what came " + "next.")
public final class PatternMatcherGun implements Gun {
    /**
     * What is matched and replayed: velocity and turn rate, or, as in the smallest robots, only the lateral velocity,
     * truncated or rounded.
     */
    public enum Pattern {
        MOTION,
        CROSSING,
        ROUNDED_CROSSING
    }

    public record Settings(
            @Setting(
                    byDefault = "motion",
                    tunable = false,
                    meaning = "What to match: velocity and turn rate (`motion`), or lateral velocity, truncated "
                            + "(`crossing`) or rounded.")
            Pattern pattern,

            @Setting(
                    byDefault = "40",
                    min = 1,
                    max = 200,
                    meaning = "The length of the longest pattern to match, in turns.")
            int longestMatch,

            @Setting(byDefault = "20000", min = 500, max = 200_000, meaning = "The number of past turns to search.")
            int memory) {}

    private static final int ROUND_BREAK = Integer.MIN_VALUE;

    private final Settings settings;
    private final Trail log = new Trail();
    private int[] symbols = new int[1024];
    private double[] lateralVelocities = new double[1024];

    @Inject
    public PatternMatcherGun(Settings settings) {
        this.settings = settings;
    }

    @Override
    public double aim(Wave wave) {
        logNewTurns(wave);
        int match = bestMatch((int) (wave.flightTime() * 1.5) + 1);
        if (match < 0) {
            return wave.bearing();
        }
        if (settings.pattern() != Pattern.MOTION) {
            double across = Arrays.stream(lateralVelocities, match + 1, match + 1 + (int) wave.flightTime())
                    .sum();
            return wave.shooter().bearingTo(wave.target()) + across / Math.max(1, wave.distance());
        }
        return Intercept.angle(wave, (body, turn) -> {
            Snapshot then = log.get(Math.min(log.size() - 1, match + 1 + turn));
            return Intercept.step(body, then.turnRate(), then.velocity());
        });
    }

    private void logNewTurns(Wave wave) {
        int known = log.size();
        log.extendTo(wave.target());
        if (log.size() > symbols.length) {
            symbols = Arrays.copyOf(symbols, 2 * log.size());
            lateralVelocities = Arrays.copyOf(lateralVelocities, symbols.length);
        }
        Snapshot shooter = wave.shooter();
        for (int index = log.size() - 1; index >= known; index--) {
            Snapshot snapshot = log.get(index);
            lateralVelocities[index] = snapshot.velocity() * Math.sin(snapshot.heading() - shooter.bearingTo(snapshot));
            symbols[index] = log.startsRound(index) ? ROUND_BREAK : symbol(snapshot, lateralVelocities[index]);
            shooter = shooter.ago(1);
        }
    }

    private int symbol(Snapshot snapshot, double lateralVelocity) {
        return switch (settings.pattern()) {
            case MOTION ->
                (int) (32 * Math.round(snapshot.velocity()) + Math.round(Math.toDegrees(snapshot.turnRate()) / 2));
            case CROSSING -> (int) lateralVelocity;
            case ROUNDED_CROSSING -> (int) Math.round(lateralVelocity);
        };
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
