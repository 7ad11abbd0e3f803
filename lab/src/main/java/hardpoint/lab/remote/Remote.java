package hardpoint.lab.remote;

import hardpoint.assembly.UserError;
import java.util.List;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/**
 * Workers on other machines.
 *
 * @param command runs {@code hardpoint} there, as {@code ssh host hardpoint} does; it is run once for each worker
 */
public record Remote(int workers, String command) {
    /** The only word that is added to the command. All else goes through standard input, where no shell reads it. */
    public static final String SUBCOMMAND = "worker";

    public Remote {
        if (split(command).isEmpty()) {
            throw new UserError("--remote needs a command that runs Hardpoint, such as 'ssh HOST hardpoint'");
        }
    }

    List<String> words() {
        return split(command + " " + SUBCOMMAND);
    }

    /** Splits at spaces outside quotes, and expands nothing. */
    private static List<String> split(String text) {
        StringMatcherFactory matchers = StringMatcherFactory.INSTANCE;
        return new StringTokenizer(text, matchers.splitMatcher(), matchers.quoteMatcher()).getTokenList();
    }

    @Override
    public String toString() {
        return '"' + command + " " + SUBCOMMAND + '"';
    }
}
