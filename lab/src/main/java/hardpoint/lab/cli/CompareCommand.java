package hardpoint.lab.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hardpoint.assembly.UserError;
import hardpoint.lab.Json;
import hardpoint.lab.bench.Comparison;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.SequentialTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Find out whether A is better than B, with as few battles as that takes.",
        footer = "%nExample: hardpoint compare classic dodger --league samples --margin 1")
final class CompareCommand extends LeagueCommand {
    record Output(@JsonUnwrapped Comparison comparison, List<SeasonRunner.Failure> failures) {}

    record Sameness(SequentialTest.Verdict verdict, Interval difference, double margin, int battles) {}

    @Parameters(index = "0", paramLabel = "A", description = CHALLENGER_HELP)
    private String first;

    @Parameters(index = "1", paramLabel = "B", description = "The same, to compare it with.")
    private String second;

    @Option(
            names = "--margin",
            paramLabel = "POINTS",
            description = "A smaller difference is none (default: ${DEFAULT-VALUE}).")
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
        return List.of(first, second);
    }

    @Override
    void measure(SeasonRunner lab, List<Robot> robots, Schedule schedule) {
        if (robots.get(0).key().equals(robots.get(1).key())) {
            out().println(
                            json
                                    ? Json.write(new Sameness(
                                            SequentialTest.Verdict.NO_DIFFERENCE, new Interval(0, 0.0), margin, 0))
                                    : "No difference: A and B are the same robot, byte for byte.");
            return;
        }
        Comparison comparison = Comparison.play(lab, robots.get(0), robots.get(1), schedule, margin, maxBattles);
        if (json) {
            out().println(Json.write(new Output(comparison, lab.failures())));
        } else {
            print(comparison);
        }
    }

    private void print(Comparison comparison) {
        Summary a = comparison.a();
        Summary b = comparison.b();
        out().println("A is " + first + " (" + a.robot() + "), B is " + second + " (" + b.robot() + "): "
                + a.scoring().words() + " against " + a.league());
        Map<String, Summary.Line> linesOfB = new HashMap<>();
        b.lines().forEach(line -> linesOfB.put(line.name(), line));
        Table table = new Table("opponent", "battles", "A", "B", "A - B");
        a.lines().forEach(line -> {
            Summary.Line other = linesOfB.get(line.name());
            if (other != null) {
                table.add(
                        SummaryText.shorten(line.name()),
                        line.battles() + other.battles(),
                        line.score(),
                        other.score(),
                        line.score().mean() - other.score().mean());
            }
        });
        out().println(table);
        SummaryText.printUnplayed(a, out());
        SummaryText.printUnplayed(b, out());
        out().println();
        out().println(Comparison.inWords(
                new SequentialTest.Result(comparison.verdict(), comparison.difference(), margin)));
    }
}
