package hardpoint.lab.cli;

import hardpoint.lab.TempFolder;
import hardpoint.lab.results.Summary;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Shards;
import hardpoint.lab.store.Store;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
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
    private static final Logger LOG = LoggerFactory.getLogger(MergeCommand.class);

    @Parameters(arity = "1..*", paramLabel = "SHARD", description = "The shards' stores.")
    private List<Path> files;

    @Option(names = "--json", description = "Print one JSON object, as bench does.")
    private boolean json;

    @Mixin
    private StoreOption storage;

    @Override
    public Integer call() {
        try (TempFolder temp = new TempFolder()) {
            Shards shards = new Shards(files, temp);
            try (Store store = new Store(storage.file)) {
                return print(shards.mergeInto(store), store);
            }
        }
    }

    private int print(Run run, Store store) {
        Summary summary = Summary.of(run, run.sides().get(0), store);
        BenchCommand.print(summary, json, out());
        summary.failures().forEach(failure -> LOG.warn("not counted: {}", failure));
        int missing =
                run.sides().get(0).rows().stream().mapToInt(store::unplayed).sum();
        if (missing > 0) {
            LOG.warn("{} battles of the run are in none of these shards", missing);
        }
        return missing > 0 || !summary.failures().isEmpty() ? Main.BATTLES_FAILED : 0;
    }
}
