package hardpoint.lab.play;

import hardpoint.assembly.UserError;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of some equal parts of a run, counted from 1. Every machine works out the same parts. */
public record Shard(int number, int count) {
    public static final Shard WHOLE = new Shard(1, 1);
    private static final Pattern FORM = Pattern.compile("\\s*(\\d{1,6})\\s*/\\s*(\\d{1,6})\\s*");

    public static Shard parse(String text) {
        Matcher form = FORM.matcher(text);
        Shard shard =
                form.matches() ? new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2))) : null;
        if (shard == null || shard.number < 1 || shard.number > shard.count) {
            throw new UserError("--shard must be K/N with K from 1 to N, such as 2/8, not \"" + text + "\"");
        }
        return shard;
    }

    /** Battles are dealt out in turn. Each season starts at another opponent, so no part gets all of a slow one. */
    boolean plays(int season, int pairing, int pairings) {
        return ((long) season * pairings + (pairing + season) % pairings) % count == number - 1;
    }
}
