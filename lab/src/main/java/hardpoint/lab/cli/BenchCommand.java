package hardpoint.lab.cli;

import hardpoint.lab.Json;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Shard;
import hardpoint.lab.results.Summary;
import hardpoint.lab.store.Run;
import hardpoint.lab.text.SummaryText;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Measure a robot over a league. Battles already in the store are not played again.",
        footer = "%nExample: hardpoint bench classic --league samples --seasons 5")
final class BenchCommand extends FightCommand {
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

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public Integer call() {
        Shard part = Shard.parse(shard);
        inRange(seasons, 1, 10_000, "--seasons");
        Lineup lineup = lineup();
        try (Session session = open()) {
            Session.Entrant entrant = session.find(lineup.robot());
            Schedule schedule = session.schedule(lineup, List.of(entrant));
            Run run = session.runner().playSeasons(session.challenger(entrant), schedule, 0, seasons, part);
            print(Summary.allOf(run, session.runner().store()).get(0), json, out());
            return session.exitCode();
        }
    }

    static void print(Summary summary, boolean json, PrintWriter out) {
        if (json) {
            out.println(Json.write(summary));
        } else {
            SummaryText.print(summary, out);
        }
    }
}
