package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.project.Project;
import hardpoint.lab.text.SummaryText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The opponents to play: a league, or robots by name. */
final class LeagueOption {
    static final String OPPONENTS_HELP = "Robots to play in place of a league.";

    @Option(
            names = "--league",
            paramLabel = "FILE",
            description =
                    "A list of names, an .rrc file or a shipped league's name (default: the project's, or samples).")
    private @Nullable String league;

    @Option(names = "--against", paramLabel = "OPPONENT", description = "An opponent, which may be a loadout.")
    private List<String> against = new ArrayList<>();

    /** A duel with each of the robots, or one melee with them all. */
    static League leagueOf(List<String> opponents, boolean melee) {
        Stream<List<String>> battles =
                melee ? Stream.of(opponents) : opponents.stream().map(List::of);
        return new League(
                SummaryText.shorten(String.join(", ", opponents)),
                Scoring.PERCENT_SCORE,
                battles.map(League.Line::standard).toList());
    }

    boolean isGiven() {
        return league != null || !against.isEmpty();
    }

    /**
     * @param named the opponents among the command's own arguments
     * @param challengers their full names, which a .battle file lists among the opponents
     */
    Schedule schedule(List<String> named, List<String> challengers, BattleOptions options, TempFolder temp) {
        List<String> opponents = Stream.concat(named.stream(), against.stream()).toList();
        if (opponents.isEmpty()) {
            return options.schedule(
                    league != null
                            ? league
                            : Project.current().flatMap(Project::league).orElse("samples"),
                    challengers,
                    temp);
        }
        if (league != null) {
            throw new UserError("name the opponents, or give --league, but not both");
        }
        return options.schedule(leagueOf(opponents, false), temp);
    }
}
