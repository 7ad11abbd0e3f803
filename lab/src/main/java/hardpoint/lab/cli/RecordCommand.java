package hardpoint.lab.cli;

import hardpoint.lab.TempFolder;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.text.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "record",
        description = "Save real battles, for replay and tuning.",
        footer = "%nExample: hardpoint record classic --league samples --challenge targeting --out recordings")
final class RecordCommand extends LabCommand {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "LOADOUT",
            description = LeagueCommand.CHALLENGER_HELP + " In a project, the default is its loadout.")
    private @Nullable String robot;

    @Parameters(index = "1..*", paramLabel = "OPPONENT", description = LeagueOption.OPPONENTS_HELP)
    private List<String> opponents = new ArrayList<>();

    @Mixin
    private LeagueOption league;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to save them in.")
    private Path folder;

    @Option(
            names = "--seasons",
            paramLabel = "N",
            description = "Battles against each opponent (default: ${DEFAULT-VALUE}).")
    private int seasons = 1;

    @Mixin
    private BattleOptions options;

    static Recorder.Challenger challenger(String argument, BattleOptions options, TempFolder temp) {
        return options.robots.loadouts.isLoadout(argument)
                ? Recorder.Challenger.of(options.loadout(argument), temp)
                : new Recorder.Challenger(options.challenger(argument, temp), Optional.empty());
    }

    @Override
    public Integer call() {
        inRange(seasons, 1, 1000, "--seasons");
        try (WorkerPool pool = options.pool();
                TempFolder temp = new TempFolder()) {
            Recorder.Challenger challenger = challenger(LoadoutOptions.orProjects(robot), options, temp);
            Schedule schedule =
                    league.schedule(opponents, List.of(challenger.robot().name()), options, temp);
            Recorder.Result result = Recorder.record(pool, challenger, schedule, seasons, options.seed, folder);
            Table table = new Table("opponent", "share%");
            result.shares()
                    .forEach((opponent, shares) -> table.add(
                            opponent,
                            shares.stream()
                                    .mapToDouble(Double::doubleValue)
                                    .average()
                                    .orElseThrow()));
            out().println(table);
            out().printf(
                            Locale.ROOT,
                            "Recorded %d new battles, %d turns, in %.1f s:%n%s%n",
                            result.recorded(),
                            result.turns(),
                            result.seconds(),
                            folder.toAbsolutePath());
            return result.failures().isEmpty() ? 0 : Main.BATTLES_FAILED;
        }
    }
}
