package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.report.RecordingView;
import hardpoint.lab.report.Report;
import hardpoint.lab.report.RunView;
import hardpoint.lab.store.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description = "Write one self-contained HTML page of the latest results, and of a recording.",
        footer = "%nExample: hardpoint report --recording recordings --csv results.csv")
final class ReportCommand extends LabCommand {
    @Mixin
    private StoreOption storage;

    @Option(names = "--out", paramLabel = "FILE", description = "The page (default: ${DEFAULT-VALUE}).")
    private Path page = Path.of("hardpoint-report.html");

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the tables as CSV.")
    private @Nullable Path csv;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many of the latest runs to show (default: ${DEFAULT-VALUE}).")
    private int runs = 5;

    @Option(
            names = "--recording",
            paramLabel = "PATH",
            description = "A recording to profile and play, or the first in a folder.")
    private @Nullable Path recording;

    @Option(names = "--round", paramLabel = "N", description = "The round of it to play (default: the last).")
    private @Nullable Integer round;

    @Option(
            names = "--loadout",
            paramLabel = "LOADOUT",
            description = "Whose guns to run over it (default: the recorded robot's).")
    private @Nullable String loadout;

    @Mixin
    private LoadoutOptions loadouts;

    @Override
    public Integer call() {
        OutputFiles.refuseOtherKind(page, Report.HTML_START, ".html", ".htm");
        if (csv != null) {
            OutputFiles.refuseOtherKind(csv, Report.CSV_START, ".csv");
        }
        Report report = new Report(
                latestRuns(),
                recording == null ? null : view(Recording.filesAt(recording).get(0)));
        if (report.runs().isEmpty() && recording == null) {
            throw new UserError(
                    "there are no results in " + storage.file + "; run bench or compare first, or give --recording");
        }
        if (csv != null) {
            UserFiles.writeText(csv, report.csv());
        }
        UserFiles.writeText(page, report.html());
        out().println(page.toAbsolutePath());
        return 0;
    }

    private List<RunView> latestRuns() {
        if (Files.notExists(storage.file)) {
            return List.of();
        }
        try (Store store = new Store(storage.file)) {
            return store.latestRuns(inRange(runs, 0, 1000, "--runs")).stream()
                    .map(run -> RunView.of(run, store))
                    .toList();
        }
    }

    private RecordingView view(Path file) {
        Recording battle = Recording.read(file);
        int rounds = battle.arena().rounds();
        Loadout guns = loadout == null
                ? Loadout.parse(battle.loadout(), "the loadout in " + file, loadouts.catalog())
                : loadouts.load(loadout);
        return RecordingView.of(
                battle, new Replayer(guns), inRange(Objects.requireNonNullElse(round, rounds), 1, rounds, "--round"));
    }
}
