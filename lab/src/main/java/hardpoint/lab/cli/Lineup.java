package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.league.League;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.project.Project;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.text.SummaryText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which words of a command line name the robots to measure, and which their opponents. The robots come first. A bare
 * robot's name there is an opponent only if no option gives any, and the command has a robot of its own to fight it.
 */
record Lineup(List<String> robots, List<String> opponents) {
    private static final String DEFAULT_LEAGUE = "samples";
    static final String LABEL = "[ROBOT] OPPONENT";
    static final String HELP =
            "The robot: a loadout, a stored version such as @3, or a robot's name, JAR, class folder or"
                    + " source folder (default: the project's). Then any opponents, in place of a league.";

    /**
     * @param count of the robots that the command takes at most
     * @param outsideProjects the command's robot where there is no project. It takes on a name only if that stands alone
     */
    static Lineup of(List<String> words, int count, Optional<String> outsideProjects, BattleOptions options) {
        Optional<String> projects = Project.current().map(Project::loadout);
        boolean nameFirst = !words.isEmpty() && !options.hasOpponents() && options.robots.isName(words.get(0));
        return of(words, count, nameFirst, projects, outsideProjects);
    }

    static Lineup of(
            List<String> words,
            int count,
            boolean nameFirst,
            Optional<String> projects,
            Optional<String> outsideProjects) {
        Optional<String> own = projects.or(() -> outsideProjects.filter(unused -> words.size() < 2));
        if (words.isEmpty() || (nameFirst && own.isPresent())) {
            return new Lineup(own.stream().toList(), words);
        }
        int robots = Math.min(count, words.size());
        return new Lineup(words.subList(0, robots), words.subList(robots, words.size()));
    }

    String robot() {
        return LoadoutOptions.orProjects(robots.isEmpty() ? null : robots.get(0));
    }

    /** A team that a loadout built fights by TeamRumble's rules, unless a league has others. */
    League league(List<Robot> robots, BattleOptions options) {
        List<String> challengers = robots.stream().map(Robot::name).toList();
        boolean teams = robots.stream().allMatch(Robot::isOwnTeam);
        List<String> named =
                Stream.concat(opponents.stream(), options.against.stream()).toList();
        if (named.isEmpty()) {
            String league = Optional.ofNullable(options.league)
                    // A new project names the default, where a team would meet one robot at a time.
                    .or(() -> Project.current().flatMap(Project::league).filter(own -> !own.equals(DEFAULT_LEAGUE)))
                    .orElse(teams ? "teams" : DEFAULT_LEAGUE);
            return LeagueReader.read(league, InstallPaths.locate().leagues(), challengers);
        }
        if (options.league != null) {
            throw new UserError("name the opponents, or give --league, but not both");
        }
        return new League(
                SummaryText.shorten(String.join(", ", named)),
                Scoring.PERCENT_SCORE,
                named.stream()
                        .map(List::of)
                        .map(teams ? League.Line::ofTeams : League.Line::standard)
                        .toList());
    }
}
