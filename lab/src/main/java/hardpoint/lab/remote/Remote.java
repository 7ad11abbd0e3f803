package hardpoint.lab.remote;

import hardpoint.assembly.UserError;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Workers on other machines.
 *
 * @param command runs {@code hardpoint} there, as {@code ssh host hardpoint} does; it is run once for each worker
 */
public record Remote(int workers, String command) {
    /** The only word that is added to the command. All else goes through standard input, where no shell reads it. */
    public static final String SUBCOMMAND = "worker";

    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");
    private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|" + QUOTED + ")++");

    public Remote {
        if (command.isBlank()) {
            throw new UserError("--remote needs a command that runs Hardpoint, such as 'ssh HOST hardpoint'");
        }
        if (!WORD.matcher(command).replaceAll("").isBlank()) {
            throw new UserError("a quote is not closed in the command of --remote: " + command);
        }
    }

    /** Splits at spaces outside quotes, as a shell does, and expands nothing. */
    List<String> words() {
        return WORD.matcher(command + " " + SUBCOMMAND)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }

    @Override
    public String toString() {
        return '"' + command + " " + SUBCOMMAND + '"';
    }
}
