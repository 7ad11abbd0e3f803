package hardpoint.lab.text;

import hardpoint.lab.ShellWords;
import hardpoint.lab.why.Explanation.Account;
import hardpoint.lab.why.Explanation.BattleTurn;
import hardpoint.lab.why.Explanation.Breakdown;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.Slice;
import hardpoint.lab.why.Explanation.WorstRound;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.WordUtils;

/** The sentences that end {@code why}, each with the command that shows its turn. */
final class WhyAdvice {
    static final int SENTENCES = 3;
    private static final int WIDTH = 78;

    private WhyAdvice() {}

    static void print(Account account, PrintWriter out) {
        account.causes().stream().limit(SENTENCES).forEach(cause -> print("", cause, out));
        WorstRound worst = account.worstRound();
        if (worst == null) {
            out.println("No enemy scored a point.");
        } else {
            String damage = mostDamage(account).map(WhyAdvice::describe).orElse("");
            String round = String.format(
                    Locale.ROOT,
                    "The worst single round gave away %.0f points, or %.2f APS, beginning ",
                    worst.points(),
                    worst.aps());
            print(damage + round + place(worst.moment()) + ".", worst.moment(), out);
        }
    }

    private static String describe(Slice driver) {
        return String.format(
                Locale.ROOT,
                "With or without a fault, most damage came while %s drove: %.2f APS, from the %d of %d shots that hit. ",
                driver.name(),
                driver.aps(),
                driver.hits(),
                driver.shots());
    }

    /** The part under which the enemy's bullets scored most. */
    static Optional<Slice> mostDamage(Account account) {
        return account.breakdowns().getOrDefault(Breakdown.DRIVER, List.of()).stream()
                .filter(slice -> slice.hits() > 0)
                .findFirst();
    }

    /** @param whose opens the sentence, where there are two robots */
    static void print(String whose, Cause cause, PrintWriter out) {
        print(
                String.format(
                        Locale.ROOT,
                        "%sAbout %.2f APS goes because %s. Against %s: %s See round %d, turn %d.",
                        whose,
                        cause.aps(),
                        cause.name(),
                        cause.example().opponent(),
                        cause.evidence(),
                        cause.example().round(),
                        cause.example().turn()),
                cause.example(),
                out);
    }

    private static void print(String sentence, BattleTurn moment, PrintWriter out) {
        out.println(wrap(sentence, ""));
        out.println("  hardpoint watch " + ShellWords.quoted(List.of(moment.recording())) + " --at " + moment.round()
                + ":" + moment.turn());
    }

    static String place(BattleTurn moment) {
        return "in round " + moment.round() + ", turn " + moment.turn() + " against " + moment.opponent();
    }

    static String wrap(String text, String indent) {
        return indent
                + WordUtils.wrap(text, WIDTH - 2 * indent.length(), System.lineSeparator() + indent + indent, false);
    }
}
