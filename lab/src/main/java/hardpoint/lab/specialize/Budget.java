package hardpoint.lab.specialize;

import com.google.common.base.Ticker;
import hardpoint.assembly.UserError;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/** The time for one opponent. It counts what earlier, interrupted runs spent. */
public final class Budget {
    private static final Duration LONGEST = Duration.ofDays(30);

    private final double seconds;
    private final double spentBefore;
    private final Ticker ticker;
    private final long start;

    Budget(Duration length, double spentBefore, Ticker ticker) {
        this.ticker = ticker;
        start = ticker.read();
        seconds = length.toMillis() / 1000.0;
        this.spentBefore = spentBefore;
    }

    /** Reads a time such as 90s, 10m or 1h30m. */
    public static Duration parse(String text) {
        String units = text.toLowerCase(Locale.ROOT)
                .replaceAll("\\s", "")
                .replaceAll("(?<=[hms])(ours?|rs?|in(ute)?s?|ec(ond)?s?)", "");
        try {
            Duration length = Duration.parse("PT" + units);
            if (length.toSeconds() > 0 && length.compareTo(LONGEST) <= 0) {
                return length;
            }
        } catch (DateTimeParseException notATime) {
            throw refusal(text);
        }
        throw refusal(text);
    }

    private static UserError refusal(String text) {
        return new UserError("--budget must be from 1s to 720h, as in 90s, 10m or 1h30m, not \"" + text + "\"");
    }

    double spent() {
        return spentBefore + (ticker.read() - start) / 1e9;
    }

    double shareSpent() {
        return spent() / seconds;
    }

    /** The seconds until this share of it is spent; negative after. */
    double until(double share) {
        return share * seconds - spent();
    }
}
