package hardpoint.lab.cli;

import hardpoint.lab.results.Summary;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Shards;
import hardpoint.lab.store.Store;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = "Join the stores that bench --shard wrote, and print the results of the whole run.",
        footer = "%nExample: hardpoint merge shard-*.db --store results.db")
final class MergeCommand extends LabCommand {
    @Parameters(arity = "1..*", paramLabel = "SHARD", description = "The shards' stores.")
    private List<Path> files;

    @Option(names = "--json", description = "Print one JSON object, as bench does.")
    private boolean json;

    @Mixin
    private StoreOption storage;

    @Override
    public Integer call() {
        Shards shards = new Shards(files);
        try (Store store = new Store(storage.file)) {
            Run run = shards.mergeInto(store);
            Summary summary = Summary.of(run, run.sides().get(0), store);
            BenchCommand.print(summary, json, out());
            int missing = run.sides().get(0).rows().stream()
                            .mapToInt(Run.Row::seasons)
                            .sum()
                    - summary.battles()
                    - summary.failures().size();
            summary.failures()
                    .forEach(failure ->
                            LoggerFactory.getLogger(MergeCommand.class).warn("not counted: {}", failure));
            if (missing > 0) {
                LoggerFactory.getLogger(MergeCommand.class)
                        .warn("{} battles of the run are in none of these shards", missing);
            }
            return missing > 0 || !summary.failures().isEmpty() ? Main.BATTLES_FAILED : 0;
        }
    }
}
