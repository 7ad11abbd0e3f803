package hardpoint.lab.watch;

import hardpoint.assembly.UserError;
import hardpoint.worker.log.BattleLog;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One turn of a battle. The round counts from 0 here, and from 1 wherever people type or read it. */
public record Moment(int round, int turn) {
    public static final Moment START = new Moment(0, 0);
    private static final Pattern TYPED = Pattern.compile("0*([1-9]\\d{0,8})(?:\\s*:\\s*(\\d{1,9}))?");

    /** Reads {@code ROUND:TURN}, or {@code ROUND} for its start. */
    public static Moment parse(String typed) {
        Matcher parts = TYPED.matcher(typed.strip());
        if (!parts.matches()) {
            throw new UserError("--at must be ROUND:TURN with rounds from 1, such as 3:120, not " + typed);
        }
        return new Moment(
                Integer.parseInt(parts.group(1)) - 1, parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2)));
    }

    public void requireRoundWithin(int rounds) {
        if (round >= rounds) {
            throw new UserError("--at names round " + (round + 1) + ", but the battle ends with round " + rounds);
        }
    }

    /** This moment, or the end of its round if that comes sooner. */
    public Moment within(BattleLog log) {
        requireRoundWithin(log.rounds().size());
        return new Moment(round, Math.min(turn, log.rounds().get(round).lastTurn()));
    }

    /** What follows the page's address in a link to this turn. */
    public String fragment() {
        return "#round=" + (round + 1) + "&turn=" + turn;
    }
}
