package hardpoint.lab.cli;

import hardpoint.lab.Json;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Shard;
import hardpoint.lab.results.Summary;
import hardpoint.lab.store.Run;
import hardpoint.lab.text.SummaryText;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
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
            description = "Battles against each opponent (default: 3, or 1 on a test bed).")
    private @Nullable Integer seasons;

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

        Lineup lineup = lineup();
        try (Session session = open()) {
            Session.Entrant entrant = session.find(lineup.robot());
            Schedule schedule = session.schedule(lineup, List.of(entrant));
            // On a test bed most of the error is in the choice of opponents, which more seasons do not lessen.
            int count = inRange(
                    Objects.requireNonNullElse(seasons, schedule.testBed() == null ? 3 : 1), 1, 10_000, "--seasons");
            Run run = session.runner().playSeasons(session.challenger(entrant), schedule, 0, count, part);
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
