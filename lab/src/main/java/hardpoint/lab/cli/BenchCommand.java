package hardpoint.lab.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hardpoint.lab.Json;
import hardpoint.lab.Scratch;
import hardpoint.lab.bench.Lab;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description = "Measure a robot over a league. Battles already in the store are not played again.",
        footer = "%nExample: hardpoint bench classic --league samples --seasons 5")
final class BenchCommand extends LabCommand {
    static final String CHALLENGER_HELP = "A loadout, a robot's name or a JAR.";

    record Output(@JsonUnwrapped Summary summary, List<Lab.Failure> failures) {}

    @Parameters(paramLabel = "LOADOUT", description = CHALLENGER_HELP)
    private String challenger;

    @Mixin
    private LeagueOption league;

    @Option(
            names = "--seasons",
            paramLabel = "N",
            description = "Battles against each opponent (default: ${DEFAULT-VALUE}).")
    private int seasons = 3;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private StoreOption storage;

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        inRange(seasons, 1, 10_000, "--seasons");
        try (WorkerPool pool = options.pool();
                Scratch scratch = new Scratch()) {
            Schedule schedule = options.schedule(league.league, scratch);
            Robot robot = options.challenger(challenger, scratch);
            try (Store store = new Store(storage.file)) {
                Lab lab = new Lab(pool, store, options.keepData);
                Run run = lab.play(List.of(robot), schedule, seasons);
                Summary summary = Summary.of(run, run.sides().get(0), store);
                if (json) {
                    out().println(Json.write(new Output(summary, lab.failures())));
                } else {
                    SummaryText.print(summary, out());
                }
                return lab.failures().isEmpty() ? 0 : Main.BATTLES_FAILED;
            }
        }
    }
}
