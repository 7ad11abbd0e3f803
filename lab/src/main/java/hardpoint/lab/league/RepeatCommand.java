package hardpoint.lab.league;

import static hardpoint.lab.ShellWords.quoted;

import hardpoint.worker.BattleRequest;
import java.util.List;
import java.util.stream.Stream;

/** Writes the command that fights a battle again, fit to be pasted into a shell. */
public final class RepeatCommand {
    private RepeatCommand() {}

    /** @param arguments as {@link #arguments} gives them */
    public static String of(List<String> robot, String arguments) {
        return "hardpoint battle " + quoted(robot) + " " + arguments;
    }

    /**
     * All that follows the robot, which another store may know by another number.
     *
     * @param season counted from 0
     */
    public static String arguments(
            List<String> opponents, BattleRequest.Rules rules, List<String> options, long seed, int season) {
        BattleRequest.Rules usual = League.Line.standard(opponents).rules();
        // In a project, a robot's name that comes first would be taken for an opponent, were there no --against.
        return quoted(opponents.stream()
                        .flatMap(name -> Stream.of("--against", name))
                        .toList())
                + (opponents.size() > 1 ? " --melee" : "")
                + " --rounds " + rules.rounds()
                + (rules.width() == usual.width() && rules.height() == usual.height()
                        ? ""
                        : " --field " + rules.width() + "x" + rules.height())
                + (rules.hideNames() ? " --hide-names" : "")
                + (options.isEmpty() ? "" : " " + quoted(options))
                + " --seed " + seed + " --season " + (season + 1);
    }
}
