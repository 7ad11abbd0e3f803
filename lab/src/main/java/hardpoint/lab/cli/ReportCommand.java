package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.page.Page;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.report.ReportPages;
import hardpoint.lab.report.ResultsCsv;
import hardpoint.lab.report.RunView;
import hardpoint.lab.store.Store;
import hardpoint.lab.watch.Moment;
import hardpoint.lab.watch.Reliver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description = "Write one self-contained HTML page of the latest results, and of recordings.",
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
            description = "A recording, or a folder of them, to explain. The first is also profiled and played.")
    private @Nullable Path recording;

    @Option(
            names = "--round",
            paramLabel = "N",
            description = "The round on which the player opens (default: the last).")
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
        OutputFiles.refuseOtherKind(page, Page.START, ".html", ".htm");
        if (csv != null) {
            OutputFiles.refuseOtherKind(csv, ResultsCsv.START, ".csv");
        }
        inRange(runs, 0, 1000, "--runs");
        List<RunView> latest = latestRuns();
        if (latest.isEmpty() && recording == null) {
            throw new UserError(
                    "there are no results in " + storage.file + "; run bench or compare first, or give --recording");
        }
        ReportPages report = new ReportPages(latest);
        if (recording != null) {
            List<Path> files = Recording.filesAt(recording);
            Reliver first = new Reliver(files.get(0));
            int last = first.log().rounds().size();
            Moment opening = new Moment(round == null ? last - 1 : inRange(round, 1, last, "--round") - 1, 0);
            Catalog catalog = loadouts.catalog();
            report.play(files.get(0), first, opening, loadout == null ? null : loadouts.load(loadout), catalog);
            report.explain(files, catalog);
        }
        if (csv != null) {
            UserFiles.writeText(csv, ResultsCsv.of(latest));
        }
        report.page().write(page);
        out().println(page.toAbsolutePath());
        return 0;
    }

    private List<RunView> latestRuns() {
        if (Files.notExists(storage.file)) {
            return List.of();
        }
        try (Store store = new Store(storage.file)) {
            return store.latestRuns(runs).stream()
                    .map(run -> RunView.of(run, store))
                    .toList();
        }
    }
}
