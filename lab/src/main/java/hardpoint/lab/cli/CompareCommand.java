package hardpoint.lab.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hardpoint.assembly.UserError;
import hardpoint.lab.Json;
import hardpoint.lab.Scratch;
import hardpoint.lab.bench.Comparison;
import hardpoint.lab.bench.Lab;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.SequentialTest;
import hardpoint.lab.store.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Find out whether A is better than B, with as few battles as that takes.",
        footer = "%nExample: hardpoint compare classic dodger --league samples --margin 1")
final class CompareCommand extends LabCommand {
    record Output(@JsonUnwrapped Comparison comparison, List<Lab.Failure> failures) {}

    @Parameters(index = "0", paramLabel = "A", description = BenchCommand.CHALLENGER_HELP)
    private String first;

    @Parameters(index = "1", paramLabel = "B", description = "The same, to compare it with.")
    private String second;

    @Mixin
    private LeagueOption league;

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

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private StoreOption storage;

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        inRange(maxBattles, 4, 1_000_000, "--max-battles");
        if (!(margin > 0 && margin <= 100)) {
            throw new UserError("--margin must be above 0 and at most 100, not " + margin);
        }
        try (WorkerPool pool = options.pool();
                Scratch scratch = new Scratch()) {
            Schedule schedule = options.schedule(league.league, scratch);
            Robot a = options.challenger(first, scratch);
            Robot b = options.challenger(second, scratch);
            if (a.key().equals(b.key())) {
                out().println(
                                json
                                        ? Json.write(Map.of(
                                                "verdict",
                                                SequentialTest.Verdict.NO_DIFFERENCE,
                                                "difference",
                                                Interval.of(0, 0),
                                                "margin",
                                                margin,
                                                "battles",
                                                0))
                                        : "No difference: A and B are the same robot, byte for byte.");
                return 0;
            }
            try (Store store = new Store(storage.file)) {
                Lab lab = new Lab(pool, store, options.keepData);
                Comparison comparison = Comparison.play(lab, a, b, schedule, margin, maxBattles);
                if (json) {
                    out().println(Json.write(new Output(comparison, lab.failures())));
                } else {
                    print(comparison);
                }
                return lab.failures().isEmpty() ? 0 : Main.BATTLES_FAILED;
            }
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
