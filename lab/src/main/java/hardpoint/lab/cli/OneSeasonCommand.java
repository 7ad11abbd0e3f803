package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.league.League;
import hardpoint.worker.BattleRequest;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that fights each opponent once, for the user to look at, and can repeat any one battle of a run. */
abstract class OneSeasonCommand extends FightCommand {
    @Option(names = "--melee", description = "Fight all the opponents at once, on 1000x1000.")
    boolean melee;

    @Option(names = "--field", paramLabel = "WIDTHxHEIGHT", description = "The field's size (default: RoboRumble's).")
    private @Nullable String field;

    @Option(names = "--hide-names", description = "Let no robot know another's name.")
    private boolean hideNames;

    @Option(names = "--season", paramLabel = "N", description = "Which season of the run with this --seed to repeat.")
    private int season = 1;

    final Lineup lineupOrChampion() {
        return Lineup.of(words, 1, Optional.of(LoadoutOptions.DEFAULT_LOADOUT), options);
    }

    /** Counted from 0. */
    final int season() {
        if (season != 1 && options.seed == null) {
            throw new UserError("--season repeats a season of an earlier run, so it needs that run's --seed");
        }
        return inRange(season, 1, 1_000_000, "--season") - 1;
    }

    /** The league, played by these options. */
    final League arranged(League league) {
        List<String> all = league.lines().stream()
                .flatMap(line -> line.opponents().stream())
                .toList();
        League battles =
                melee ? new League(league.name(), league.scoring(), List.of(League.Line.standard(all))) : league;
        return battles.withRules(rules -> new BattleRequest.Rules(
                rules.rounds(), side(1, rules.width()), side(2, rules.height()), hideNames || rules.hideNames()));
    }

    private int side(int which, int usual) {
        if (field == null) {
            return usual;
        }
        Matcher size =
                Pattern.compile("(?i)\\s*(\\d{1,6})\\s*x\\s*(\\d{1,6})\\s*").matcher(field);
        if (!size.matches()) {
            throw new UserError("--field must be a width and a height, such as 1200x1200, not \"" + field + "\"");
        }
        return inRange(
                Integer.parseInt(size.group(which)),
                League.MIN_FIELD_SIDE,
                League.MAX_FIELD_SIDE,
                "each side of --field");
    }
}
