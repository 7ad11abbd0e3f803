package hardpoint.lab.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hardpoint.lab.Json;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.bench.Shard;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Run;
import hardpoint.lab.text.SummaryText;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description = "Measure a robot over a league. Battles already in the store are not played again.",
        footer = "%nExample: hardpoint bench classic --league samples --seasons 5")
final class BenchCommand extends LeagueCommand {
    record Output(@JsonUnwrapped Summary summary, List<SeasonRunner.Failure> failures) {}

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "LOADOUT",
            description = LeagueCommand.CHALLENGER_HELP + " In a project, the default is its loadout.")
    private @Nullable String challenger;

    @Parameters(index = "1..*", paramLabel = "OPPONENT", description = LeagueOption.OPPONENTS_HELP)
    private List<String> opponents = new ArrayList<>();

    @Option(
            names = "--seasons",
            paramLabel = "N",
            description = "Battles against each opponent (default: ${DEFAULT-VALUE}).")
    private int seasons = 3;

    @Option(
            names = "--shard",
            paramLabel = "K/N",
            description = "Play only the Kth of N parts of the run, for merge to join.")
    private String shard = "1/1";

    @Override
    List<String> challengers() {
        Shard.parse(shard);
        inRange(seasons, 1, 10_000, "--seasons");
        return List.of(LoadoutOptions.orProjects(challenger));
    }

    @Override
    List<String> opponents() {
        return opponents;
    }

    @Override
    void measure(SeasonRunner lab, List<Robot> robots, Schedule schedule) {
        Run run = lab.play(robots, schedule, seasons, Shard.parse(shard));
        print(Summary.of(run, run.sides().get(0), lab.store()), lab.failures(), json, out());
    }

    static void print(Summary summary, List<SeasonRunner.Failure> failures, boolean json, PrintWriter out) {
        if (json) {
            out.println(Json.write(new Output(summary, failures)));
        } else {
            SummaryText.print(summary, out);
        }
    }
}
