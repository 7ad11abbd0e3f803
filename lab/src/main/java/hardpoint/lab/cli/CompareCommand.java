package hardpoint.lab.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hardpoint.assembly.UserError;
import hardpoint.lab.Json;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.Comparison;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.project.Project;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.SequentialTest;
import hardpoint.lab.store.Version;
import hardpoint.lab.text.Prose;
import hardpoint.lab.text.SummaryText;
import hardpoint.lab.text.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Find out whether A is better than B, with as few battles as that takes.",
        footer = "%nExample: hardpoint compare classic dodger --league samples --margin 1")
final class CompareCommand extends LeagueCommand {
    record Output(
            @JsonUnwrapped SequentialTest.Result result,
            int battles,
            Summary a,
            Summary b,
            List<SeasonRunner.Failure> failures) {}

    record SameRobotOutput(SequentialTest.Verdict verdict, Interval difference, double margin, int battles) {}

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "A",
            description = CHALLENGER_HELP + " Default: the project's loadout, or else the latest version.")
    private @Nullable String first;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "B",
            description = "The same. Default: the latest version that differs from A.")
    private @Nullable String second;

    @Parameters(index = "2..*", paramLabel = "OPPONENT", description = LeagueOption.OPPONENTS_HELP)
    private List<String> opponents = new ArrayList<>();

    @Option(
            names = "--margin",
            paramLabel = "POINTS",
            description = "Stop with no difference once the interval includes 0 and lies within this many points of it"
                    + " (default: ${DEFAULT-VALUE}).")
    private double margin = 1;

    @Option(
            names = "--max-battles",
            paramLabel = "N",
            description = "Give up after this many (default: ${DEFAULT-VALUE}).")
    private int maxBattles = 2000;

    @Override
    List<String> challengers() {
        inRange(maxBattles, 4, 1_000_000, "--max-battles");
        if (!(margin > 0 && margin <= 100)) {
            throw new UserError("--margin must be above 0 and at most 100, not " + margin);
        }
        String a = Optional.ofNullable(first)
                .or(() -> Project.current().map(Project::loadout))
                .orElseGet(() -> options.robots.storage.robots().latest().reference());
        return second == null ? List.of(a) : List.of(a, second);
    }

    @Override
    List<String> opponents() {
        return opponents;
    }

    @Override
    List<Robot> robots(List<String> names, TempFolder temp) {
        List<Robot> named = super.robots(names, temp);
        if (named.size() > 1) {
            return named;
        }
        Version a = options.keep(names.get(0), named.get(0));
        Version b = options.robots
                .storage
                .robots()
                .previous(a)
                .orElseThrow(() -> new UserError("there is no other version to compare with: "
                        + options.robots.storage.file + " keeps only this one, " + a.label()
                        + ". Change the robot and compare again, or name two robots"));
        return List.of(named.get(0), options.challenger(b.reference(), temp));
    }

    @Override
    void measure(SeasonRunner runner, List<Robot> robots, Schedule schedule) {
        if (robots.get(0).key().equals(robots.get(1).key())) {
            out().println(
                            json
                                    ? Json.write(new SameRobotOutput(
                                            SequentialTest.Verdict.NO_DIFFERENCE, new Interval(0, 0.0), margin, 0))
                                    : "No difference: A and B are the same robot, byte for byte.");
            return;
        }
        Comparison comparison = Comparison.play(runner, robots.get(0), robots.get(1), schedule, margin, maxBattles);
        if (json) {
            out().println(Json.write(new Output(
                    comparison.result(),
                    comparison.a().battles() + comparison.b().battles(),
                    comparison.a(),
                    comparison.b(),
                    runner.failures())));
        } else {
            print(comparison);
        }
    }

    private void print(Comparison comparison) {
        Summary a = comparison.a();
        Summary b = comparison.b();
        out().println(Prose.wrap("A is " + describe(first, a) + ", B is " + describe(second, b) + ": "
                + a.scoring().words() + " against " + a.league()));
        if (comparison.result().verdict() != SequentialTest.Verdict.NO_VERDICT) {
            Table table = new Table(
                    "opponent",
                    "battles",
                    SummaryText.withUnit("A", a.scoring()),
                    SummaryText.withUnit("B", a.scoring()),
                    "A - B");
            addRows(table, a.opponents(), b.opponents());
            // Totals over different opponents cannot be set side by side.
            if (a.unplayed().equals(b.unplayed())) {
                addRows(table, a.groups(), b.groups());
                addRows(
                        table,
                        Stream.ofNullable(a.overall()).toList(),
                        Stream.ofNullable(b.overall()).toList());
            }
            out().println(table);
            SummaryText.printUnplayed(a, out());
            SummaryText.printUnplayed(b, out());
        }
        out().println();
        out().println(Prose.wrap(Comparison.inWords(comparison.result())));
    }

    private static String describe(@Nullable String typed, Summary robot) {
        return typed == null || Version.isReference(typed) ? robot.label() : typed + " (" + robot.label() + ")";
    }

    /** The schedule gives every line of one list a name of its own, even where two robots share one. */
    private static void addRows(Table table, List<Summary.Line> linesOfA, List<Summary.Line> linesOfB) {
        Map<String, Summary.Line> byName = linesOfB.stream()
                .collect(Collectors.toMap(Summary.Line::name, Function.identity(), (one, same) -> one));
        for (Summary.Line line : linesOfA) {
            Summary.Line other = byName.get(line.name());
            if (other != null) {
                table.add(
                        line.name(),
                        line.battles() + other.battles(),
                        line.score(),
                        other.score(),
                        line.score().mean() - other.score().mean());
            }
        }
    }
}
